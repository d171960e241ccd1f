"use client";

import "./globals.css";
import type { ReactNode } from "react";
import Failed from "./error";

/** For a failure in the layout itself. */
export default function LayoutFailed(): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Parlor</title>
        <Failed />
      </body>
    </html>
  );
}
