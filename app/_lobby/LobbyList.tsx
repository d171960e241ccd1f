"use client";

import { useTranslations } from "next-intl";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { trpc, type Outputs } from "../_lib/trpc";
import { usePolling } from "../_lib/usePolling";
import { useAsPlayer } from "../_lib/viewer";
import { GameRow } from "../_match-lists/GameRow";
import { useFormat } from "../_text/useFormat";
import { Button } from "../_ui/Button";
import { Empty } from "../_ui/Section";

export function LobbyList({ initial }: { initial: Outputs["lobby"]["list"] }): ReactNode {
  const t = useTranslations("lobby.lists");
  const format = useFormat();
  const asPlayer = useAsPlayer();
  const router = useRouter();
  const utils = trpc.useUtils();
  const refetchInterval = usePolling(
    trpc.lobby.watchList.useSubscription(undefined, { onData: (data) => utils.lobby.list.setData(undefined, data) }),
  );
  const { data: lobbies } = trpc.lobby.list.useQuery(undefined, { initialData: initial, refetchInterval });
  const join = trpc.lobby.join.useMutation({ onSuccess: (_, { id }) => router.push(`/lobbies/${id}`) });

  if (lobbies.length === 0) return <Empty>{t("noLobbies")}</Empty>;
  return (
    <ul className="card divide-y divide-line">
      {lobbies.map(({ id, seats, namePhrases, seated, ...lobby }) => (
        <li key={id}>
          <GameRow
            of={lobby}
            title={format.names(namePhrases)}
            note={t("seatsTaken", { taken: namePhrases.length, seats })}
          >
            {!seated ? (
              <Button className="primary" busy={join.isPending} onClick={() => asPlayer(() => join.mutate({ id }))}>
                {t("join")}
              </Button>
            ) : (
              <Link href={`/lobbies/${id}`} prefetch={false} className="button">
                {t("return")}
              </Link>
            )}
          </GameRow>
        </li>
      ))}
    </ul>
  );
}
