"use client";

import type { ReactNode } from "react";
import { useStartSolo, useStartWithBot } from "../_lib/start";
import { Button } from "../_ui/Button";

/** One press to a board: alone where the mode allows, and otherwise against a bot. */
export function PlayNow({ mode, alone, title }: { mode: string; alone: boolean; title: string }): ReactNode {
  const [solo, withBot] = [useStartSolo(), useStartWithBot()];
  const { start, pending } = alone ? solo : withBot;
  return (
    <Button
      className="primary max-md:px-3"
      aria-label={`Play now: ${title}`}
      busy={pending}
      onClick={() => start(mode)}
    >
      Play now
    </Button>
  );
}
