"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { GameRow } from "../_components/GameRow";
import { Empty } from "../_components/Section";
import { gameOf } from "../_games/catalog";
import { useHydrated } from "../_lib/browser";
import { listed } from "../_lib/format";
import { trpc, type Outputs } from "../_lib/trpc";
import { usePolling } from "../_lib/usePolling";
import { useViewer } from "../_lib/viewer";

export function LobbyList({ initial }: { initial: Outputs["lobby"]["list"] }): ReactNode {
  const viewer = useViewer();
  const router = useRouter();
  const hydrated = useHydrated();
  const utils = trpc.useUtils();
  const refetchInterval = usePolling(
    trpc.lobby.watchList.useSubscription(undefined, { onData: (data) => utils.lobby.list.setData(undefined, data) }),
  );
  const { data: lobbies } = trpc.lobby.list.useQuery(undefined, { initialData: initial, refetchInterval });
  const join = trpc.lobby.join.useMutation({ onSuccess: (_, { id }) => router.push(`/lobbies/${id}`) });

  if (lobbies.length === 0) return <Empty>Nobody is waiting just now. Create a lobby, and invite a friend.</Empty>;
  return (
    <ul className="card divide-y divide-line">
      {lobbies.map(({ id, game, summary, seats, names, seated }) => (
        <li key={id}>
          <GameRow game={game} title={listed(names)} detail={`${gameOf(game).title} · ${summary}`}>
            <span className="text-sm whitespace-nowrap text-soft">
              {names.length} of {seats}
            </span>
            {viewer && !seated ? (
              <button
                className="button primary"
                disabled={!hydrated || join.isPending}
                onClick={() => join.mutate({ id })}
              >
                Join
              </button>
            ) : (
              <Link href={`/lobbies/${id}`} prefetch={false} className="button">
                {seated ? "Return" : "View"}
              </Link>
            )}
          </GameRow>
        </li>
      ))}
    </ul>
  );
}
