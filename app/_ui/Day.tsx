"use client";

import type { ReactNode } from "react";
import { useHydrated } from "../_lib/browser";
import { useFormat } from "../_text/useFormat";

/** A date in the player's time zone, which the server's HTML cannot know. */
export function Day({ iso }: { iso: string }): ReactNode {
  const format = useFormat();
  const timeZone = useHydrated() ? undefined : "UTC";
  return (
    <time dateTime={iso} className="whitespace-nowrap" suppressHydrationWarning>
      {format.day(iso, timeZone)}
    </time>
  );
}
