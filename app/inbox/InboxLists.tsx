"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "../_components/Button";
import { GameRow } from "../_components/GameRow";
import { PastMatches } from "../_components/PastMatches";
import { Empty, Section } from "../_components/Section";
import { MatchRows } from "../_components/UnfinishedList";
import { listed } from "../_lib/format";
import { trpc, type Outputs } from "../_lib/trpc";

/** The header's subscription keeps the query current. */
export function InboxLists({ initial }: { initial: Outputs["inbox"]["get"] }): ReactNode {
  const router = useRouter();
  const { turns, challenges, results } = trpc.inbox.get.useQuery().data ?? initial;
  const accept = trpc.lobby.join.useMutation({ onSuccess: (_, { id }) => router.push(`/lobbies/${id}`) });
  const decline = trpc.lobby.decline.useMutation();
  const clear = trpc.inbox.clear.useMutation();

  if (turns.length + challenges.length + results.length === 0)
    return (
      <Empty>
        Nothing is waiting. Turns, challenges and results that you missed show here.{" "}
        <Link href="/account" className="link text-ink">
          Set up alerts
        </Link>
      </Empty>
    );
  return (
    <>
      {challenges.length > 0 && (
        <Section title="Challenges">
          <ul className="card divide-y divide-line">
            {challenges.map(({ id, names, ...terms }) => (
              <li key={id}>
                <GameRow of={terms} title={listed(names)}>
                  <div className="flex gap-1.5 max-sm:flex-col-reverse max-sm:text-sm">
                    <Button onClick={() => decline.mutate({ id })}>Decline</Button>
                    <Button className="primary" busy={accept.isPending} onClick={() => accept.mutate({ id })}>
                      Accept
                    </Button>
                  </div>
                </GameRow>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {turns.length > 0 && (
        <Section title="Waiting on you">
          <MatchRows matches={turns} />
        </Section>
      )}
      {results.length > 0 && (
        <Section title="Results" action={<Button onClick={() => clear.mutate({})}>Clear</Button>}>
          <PastMatches label="Results" matches={results} className="card overflow-hidden" withGame />
        </Section>
      )}
    </>
  );
}
