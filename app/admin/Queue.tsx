"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { gameOf } from "../_catalog/catalog";
import { trpc } from "../_lib/trpc";
import { PlayerLink } from "../_players/PlayerLink";
import { Button } from "../_ui/Button";
import { Day } from "../_ui/Day";
import { Row, Rows } from "../_ui/Rows";
import { Empty, Section } from "../_ui/Section";
import { RemoveScore, Restrict, useQueue, useReread, type AdminQueue } from "./Measures";

function List({ title, empty, children }: { title: string; empty: string; children: ReactNode[] }): ReactNode {
  return (
    <Section title={title}>
      {children.length > 0 ? <Rows label={title}>{children}</Rows> : <Empty>{empty}</Empty>}
    </Section>
  );
}

export function Queue({ initial }: { initial: AdminQueue }): ReactNode {
  const queue = useQueue(initial);
  const close = trpc.admin.closeReport.useMutation(useReread());
  const keep = trpc.admin.keepScore.useMutation(useReread());
  return (
    <>
      <List title="Reports" empty="No open reports. Players send them from a profile or the chat.">
        {queue.reports.map(({ id, name, by, reason, message, createdAt }) => (
          <Row
            key={id}
            title={<PlayerLink name={name} />}
            detail={
              <>
                {message && (
                  <blockquote dir="auto" className="my-1 rounded-lg bg-well px-2 py-1 text-ink">
                    {message}
                  </blockquote>
                )}
                <bdi>{reason}</bdi> · from <bdi>{by}</bdi>, <Day iso={createdAt} />
              </>
            }
          >
            <Restrict name={name} queue={queue} />
            <Button onClick={() => close.mutate({ id })}>Close</Button>
          </Row>
        ))}
      </List>
      <List
        title="Flagged results"
        empty="None. A ranked result at a pace that no person reaches shows here, and so does a run of easy wins."
      >
        {queue.flagged.map(({ matchId, name, game, summary, why, isPrivate }) => (
          <Row
            key={matchId + name}
            title={<PlayerLink name={name} />}
            detail={`${gameOf(game).title} · ${summary} · ${why}`}
          >
            {!isPrivate && (
              <Link href={`/matches/${matchId}/replay`} prefetch={false} className="button">
                Replay
              </Link>
            )}
            <RemoveScore name={name} matchId={matchId} />
            <Button onClick={() => keep.mutate({ name, matchId })}>Keep</Button>
          </Row>
        ))}
      </List>
      <List title="Muted and banned" empty="Nobody. Look a player up above to mute or ban them.">
        {queue.restricted.map(({ name, banned }) => (
          <Row key={name} title={<PlayerLink name={name} />} detail={banned ? "Banned" : "Muted"}>
            <Restrict name={name} queue={queue} />
          </Row>
        ))}
      </List>
    </>
  );
}
