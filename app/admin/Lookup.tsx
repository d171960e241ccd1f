"use client";

import type { ReactNode } from "react";
import { gameOf } from "../_catalog/catalog";
import { formatNumber } from "../_lib/format";
import { trpc, type Outputs } from "../_lib/trpc";
import { PlayerLink } from "../_players/PlayerLink";
import { Button } from "../_ui/Button";
import { Day } from "../_ui/Day";
import { Problem } from "../_ui/Problem";
import { Row, Rows } from "../_ui/Rows";
import { RemoveScore, Restrict, useQueue, type AdminQueue } from "./Measures";

type Scores = Outputs["admin"]["scores"];

function Found({ name, queue, first }: { name: string; queue: AdminQueue; first: Scores }): ReactNode {
  const scores = trpc.admin.scores.useInfiniteQuery(
    { name },
    { initialData: { pages: [first], pageParams: [null] }, getNextPageParam: ({ nextCursor }) => nextCursor },
  );
  if (!scores.data) return null;
  const [{ name: spelled }] = scores.data.pages;
  return (
    <>
      <Rows label="Player and ranked results">
        <Row title={<PlayerLink name={spelled} />}>
          <Restrict name={spelled} queue={queue} />
        </Row>
        {scores.data.pages
          .flatMap((page) => page.scores)
          .map(({ matchId, game, summary, score, finishedAt }) => (
            <Row
              key={matchId}
              title={`${gameOf(game).title} · ${summary}`}
              detail={
                <>
                  {gameOf(game).scoreLabel} {formatNumber(score)} · <Day iso={finishedAt} />
                </>
              }
            >
              <RemoveScore name={spelled} matchId={matchId} />
            </Row>
          ))}
      </Rows>
      {scores.hasNextPage && <Button onClick={() => void scores.fetchNextPage()}>Earlier results</Button>}
    </>
  );
}

export function Lookup({ name, initial, first }: { name?: string; initial: AdminQueue; first?: Scores }): ReactNode {
  const queue = useQueue(initial);
  return (
    <div className="grid grid-cols-1 gap-3">
      <form action="/admin" className="flex gap-2">
        <input
          name="player"
          aria-label="Player’s name"
          placeholder="Name"
          className="field min-w-0"
          dir="auto"
          required
          defaultValue={name}
        />
        <button className="button">Look up</button>
      </form>
      {name &&
        (first ? (
          <Found name={name} queue={queue} first={first} />
        ) : (
          <Problem>There is no player with that name.</Problem>
        ))}
    </div>
  );
}
