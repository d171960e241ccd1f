"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { listed } from "../_lib/format";
import { trpc, type Outputs } from "../_lib/trpc";
import { AUDIENCES } from "../_lobby/Audience";
import { GameRow } from "../_match-lists/GameRow";
import { PastMatches } from "../_match-lists/PastMatches";
import { MatchRows } from "../_match-lists/UnfinishedList";
import { Button } from "../_ui/Button";
import { Empty, Section } from "../_ui/Section";

interface OfferProps {
  lobby: Outputs["inbox"]["get"]["challenges"][number];
  from: string[];
  busy: boolean;
  onAnswer: (agree: boolean) => void;
}

function Offer({ lobby, from, busy, onAnswer }: OfferProps): ReactNode {
  return (
    <li>
      <GameRow of={lobby} title={listed(from)} note={AUDIENCES[lobby.visibility].label}>
        <div className="flex gap-1.5 max-sm:flex-col-reverse max-sm:text-sm">
          <Button onClick={() => onAnswer(false)}>Decline</Button>
          <Button className="primary" busy={busy} onClick={() => onAnswer(true)}>
            Accept
          </Button>
        </div>
      </GameRow>
    </li>
  );
}

/** The header's subscription keeps the query current. */
export function InboxLists({ initial }: { initial: Outputs["inbox"]["get"] }): ReactNode {
  const router = useRouter();
  const { turns, challenges, rematches, results } = trpc.inbox.get.useQuery().data ?? initial;
  const accept = trpc.lobby.join.useMutation({ onSuccess: (_, { id }) => router.push(`/lobbies/${id}`) });
  const decline = trpc.lobby.decline.useMutation();
  const rematch = trpc.lobby.rematch.useMutation({
    onSuccess: (_, { id, agree }) => agree && router.push(`/lobbies/${id}`),
  });
  const clear = trpc.inbox.clear.useMutation();

  if (turns.length + challenges.length + rematches.length + results.length === 0)
    return (
      <Empty>
        Nothing is waiting. Turns, challenges, rematches and results that you missed show here.{" "}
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
            {challenges.map((lobby) => (
              <Offer
                key={lobby.id}
                lobby={lobby}
                from={lobby.names}
                busy={accept.isPending}
                onAnswer={(agree) => (agree ? accept : decline).mutate({ id: lobby.id })}
              />
            ))}
          </ul>
        </Section>
      )}
      {rematches.length > 0 && (
        <Section title="Rematches">
          <ul className="card divide-y divide-line">
            {rematches.map((lobby) => (
              <Offer
                key={lobby.id}
                lobby={lobby}
                from={lobby.from}
                busy={rematch.isPending}
                onAnswer={(agree) => rematch.mutate({ id: lobby.id, agree })}
              />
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
