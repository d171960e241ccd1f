"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { listed } from "../_lib/format";
import { trpc, type Outputs } from "../_lib/trpc";
import { usePolling } from "../_lib/usePolling";
import { useAsPlayer } from "../_lib/viewer";
import { GameRow } from "../_match-lists/GameRow";
import { Button } from "../_ui/Button";
import { Empty } from "../_ui/Section";

export function LobbyList({ initial }: { initial: Outputs["lobby"]["list"] }): ReactNode {
  const asPlayer = useAsPlayer();
  const router = useRouter();
  const utils = trpc.useUtils();
  const refetchInterval = usePolling(
    trpc.lobby.watchList.useSubscription(undefined, { onData: (data) => utils.lobby.list.setData(undefined, data) }),
  );
  const { data: lobbies } = trpc.lobby.list.useQuery(undefined, { initialData: initial, refetchInterval });
  const join = trpc.lobby.join.useMutation({ onSuccess: (_, { id }) => router.push(`/lobbies/${id}`) });

  if (lobbies.length === 0) return <Empty>Nobody is waiting just now. Create a lobby, and invite a friend.</Empty>;
  return (
    <ul className="card divide-y divide-line">
      {lobbies.map(({ id, seats, names, seated, ...terms }) => (
        <li key={id}>
          <GameRow of={terms} title={listed(names)} note={`${names.length} of ${seats} seats`}>
            {!seated ? (
              <Button className="primary" busy={join.isPending} onClick={() => asPlayer(() => join.mutate({ id }))}>
                Join
              </Button>
            ) : (
              <Link href={`/lobbies/${id}`} prefetch={false} className="button">
                Return
              </Link>
            )}
          </GameRow>
        </li>
      ))}
    </ul>
  );
}
