"use client";

import Link from "next/link";
import { useState, type ReactNode } from "react";
import { gameOf } from "@/app/_catalog/catalog";
import type { ModeFacts } from "@/app/_lib/modes";
import { useAsPlayer } from "@/app/_lib/viewer";
import { Pairing } from "@/app/_lobby/Pairing";
import { Button } from "@/app/_ui/Button";

/** The ways into each mode for several players. */
export function Together({ modes }: { modes: ModeFacts[] }): ReactNode {
  const asPlayer = useAsPlayer();
  const [seeking, setSeeking] = useState<string | null>(null);
  return (
    <>
      <ul className="card divide-y divide-line">
        {modes.map(({ id, game, seats, bots }) => {
          const { title, blurb } = gameOf(game).modes[id];
          return (
            <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
              <div className="min-w-0 flex-1 basis-64">
                <h3 className="font-display text-lg font-semibold">
                  {title}{" "}
                  <span className="tag ml-1 align-middle font-sans">
                    {seats.min} to {seats.max} players
                  </span>
                </h3>
                <p className="text-sm text-soft">{blurb}</p>
              </div>
              <div className="flex flex-wrap gap-1.5 text-sm *:px-2.5 sm:text-base sm:*:px-3.5">
                <Button
                  className="primary"
                  aria-label={`Quick match: ${title}`}
                  onClick={() => asPlayer(() => setSeeking(id))}
                >
                  Quick match
                </Button>
                <Link href={`/lobbies/new?mode=${id}`} aria-label={`Create a lobby: ${title}`} className="button">
                  Create a lobby
                </Link>
                {bots && (
                  <Link href={`/lobbies/new?mode=${id}&bots=1`} aria-label={`Bots: ${title}`} className="button">
                    Bots
                  </Link>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {seeking && <Pairing mode={seeking} onClose={() => setSeeking(null)} />}
    </>
  );
}
