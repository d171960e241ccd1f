"use client";

import type { ReactNode } from "react";
import { Message } from "./_ui/Message";

export default function Failed(): ReactNode {
  return (
    <Message title="That did not work" text="The page could not be shown. Your games are safe on the server.">
      <button className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </Message>
  );
}
