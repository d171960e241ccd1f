"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { phrase } from "@/messages/phrase";
import { gameOf } from "../_catalog/catalog";
import { trpc, type Outputs } from "../_lib/trpc";
import { PlayerLink } from "../_players/PlayerLink";
import { useFormat } from "../_text/useFormat";
import { Button } from "../_ui/Button";
import { Day } from "../_ui/Day";
import { Problem } from "../_ui/Problem";
import { Row, Rows } from "../_ui/Rows";
import { RemoveScore, Restrict, useQueue, type AdminQueue } from "./actions";

type Scores = Outputs["admin"]["scores"];

function Found({ name, queue, first }: { name: string; queue: AdminQueue; first: Scores }): ReactNode {
  const t = useTranslations("admin.lookup");
  const format = useFormat();
  const lists = useTranslations("matchLists");
  const scores = trpc.admin.scores.useInfiniteQuery(
    { name },
    { initialData: { pages: [first], pageParams: [null] }, getNextPageParam: ({ nextCursor }) => nextCursor },
  );
  if (!scores.data) return null;
  const [{ name: spelled }] = scores.data.pages;
  return (
    <>
      <Rows label={t("results")}>
        <Row title={<PlayerLink name={spelled} />}>
          <Restrict name={spelled} queue={queue} />
        </Row>
        {scores.data.pages
          .flatMap((page) => page.scores)
          .map(({ matchId, game, summaryPhrases, score, finishedAt }) => (
            <Row
              key={matchId}
              title={format.summary([gameOf(game).title, ...summaryPhrases])}
              detail={
                <>
                  {lists("score", { label: format.phrase(gameOf(game).scoreLabel), score: format.number(score) })} ·{" "}
                  <Day iso={finishedAt} />
                </>
              }
            >
              <RemoveScore name={spelled} matchId={matchId} />
            </Row>
          ))}
      </Rows>
      {scores.hasNextPage && <Button onClick={() => void scores.fetchNextPage()}>{t("earlier")}</Button>}
    </>
  );
}

export function Lookup({ name, initial, first }: { name?: string; initial: AdminQueue; first?: Scores }): ReactNode {
  const t = useTranslations("admin.lookup");
  const format = useFormat();
  const queue = useQueue(initial);
  return (
    <div className="grid grid-cols-1 gap-3">
      <form action="/admin" className="flex gap-2">
        <input
          name="player"
          aria-label={t("nameLabel")}
          placeholder={t("namePlaceholder")}
          className="field min-w-0"
          dir="auto"
          required
          defaultValue={name}
        />
        <button className="button">{t("submit")}</button>
      </form>
      {name &&
        (first ? (
          <Found name={name} queue={queue} first={first} />
        ) : (
          <Problem>{format.phrase(phrase("refusals.unknown-player"))}</Problem>
        ))}
    </div>
  );
}
