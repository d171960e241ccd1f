"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { signInPath } from "../_lib/paths";
import { useViewer } from "../_lib/viewer";
import { Message } from "../_ui/Message";

const MISSING: Partial<Record<string, { thing: string; text: string }>> = {
  matches: {
    thing: "Match",
    text: "There is no such match, or it is private to its players, or it is a daily that others can still play.",
  },
  players: { thing: "Player", text: "Nobody here has that name. Check the spelling." },
  lobbies: { thing: "Lobby", text: "There is no such lobby. Check that the whole link was copied." },
};

export function NotFound(): ReactNode {
  const path = usePathname();
  const viewer = useViewer();
  const section = path.split("/")[1];
  const { thing, text } = (Object.hasOwn(MISSING, section) && MISSING[section]) || {
    thing: "Page",
    text: "There is nothing at this address.",
  };
  return (
    <Message title={`${thing} not found`} text={text}>
      <Link href="/" className="button primary">
        Go to the home page
      </Link>
      {section === "matches" && !viewer && (
        <Link href={signInPath(path)} className="button">
          Sign in
        </Link>
      )}
    </Message>
  );
}
