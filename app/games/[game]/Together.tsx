"use client";

import { useTranslations } from "next-intl";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { gameOf } from "@/app/_catalog/catalog";
import { useAsPlayer } from "@/app/_lib/viewer";
import { Pairing } from "@/app/_lobby/Pairing";
import { useFormat } from "@/app/_text/useFormat";
import { Button } from "@/app/_ui/Button";
import { factsOf } from "@/games/facts";

/** How to start each mode for several players. */
export function Together({ modeIds }: { modeIds: string[] }): ReactNode {
  const t = useTranslations("gamePage.together");
  const common = useTranslations("common");
  const format = useFormat();
  const asPlayer = useAsPlayer();
  const [seeking, setSeeking] = useState<string | null>(null);
  return (
    <>
      <ul className="card divide-y divide-line">
        {modeIds.map(factsOf).map(({ id, game, seats, hasBots }) => {
          const about = gameOf(game).modes[id];
          const title = format.phrase(about.title);
          return (
            <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
              <div className="min-w-0 flex-1 basis-64">
                <h3 className="font-display text-lg font-semibold">
                  {title} <span className="tag ms-1 align-middle font-sans">{t("seats", seats)}</span>
                </h3>
                <p className="text-sm text-soft">{format.phrase(about.blurb)}</p>
              </div>
              <div className="flex flex-wrap gap-1.5 text-sm *:px-2.5 sm:text-base sm:*:px-3.5">
                <Button
                  className="primary"
                  aria-label={t("quickFor", { mode: title })}
                  onClick={() => asPlayer(() => setSeeking(id))}
                >
                  {t("quick")}
                </Button>
                <Link href={`/lobbies/new?mode=${id}`} aria-label={t("lobbyFor", { mode: title })} className="button">
                  {common("createLobby")}
                </Link>
                {hasBots && (
                  <Link
                    href={`/lobbies/new?mode=${id}&bots=1`}
                    aria-label={t("botsFor", { mode: title })}
                    className="button"
                  >
                    {t("bots")}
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
