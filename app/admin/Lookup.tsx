"use client";

import type { ReactNode } from "react";
import { Button } from "../_components/Button";
import { Day } from "../_components/Day";
import { PlayerLink } from "../_components/PlayerLink";
import { Row, Rows } from "../_components/Rows";
import { gameOf } from "../_games/catalog";
import { formatNumber } from "../_lib/format";
import { messageOf, trpc } from "../_lib/trpc";
import { RemoveScore, Restrict, useQueue, type AdminQueue } from "./Measures";

function Found({ name, queue }: { name: string; queue: AdminQueue }): ReactNode {
  const scores = trpc.admin.scores.useInfiniteQuery({ name }, { getNextPageParam: ({ nextCursor }) => nextCursor });
  if (scores.error)
    return (
      <p role="alert" className="font-medium text-danger">
        {messageOf(scores.error)}
      </p>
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

export function Lookup({ name, initial }: { name: string | undefined; initial: AdminQueue }): ReactNode {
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
      {name && <Found name={name} queue={queue} />}
    </div>
  );
}
