import Link from "next/link";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { listed } from "../_lib/format";
import { trpc } from "../_lib/trpc";
import type { Lobby } from "../_lobby/useLobby";
import { Button } from "../_ui/Button";

/** Goes to the next match when it starts. A player who has come to look at an older one is left there. */
export function useFollowRematch(lobby: Lobby, matchId: string): void {
  const router = useRouter();
  const [wasLatest] = useState(lobby.matchId === matchId);
  const next = wasLatest && lobby.matchId !== matchId ? lobby.matchId : null;
  useEffect(() => {
    if (next) router.push(`/matches/${next}`);
  }, [next, router]);
}

export function rematchNews({ members, seats, status, canRematch }: Lobby): string | null {
  const names = (wants: boolean): string =>
    listed(
      members
        .filter(({ wantsRematch, bot, local }) => !bot && !local && wantsRematch === wants)
        .map(({ name }) => name),
    );
  if (members.length < seats) return "A player has left, so there is no rematch.";
  if (!canRematch) return "A rematch is not possible.";
  if (status === "starting") return "Starting the rematch…";
  if (!names(true)) return null;
  return members.some(({ mine, wantsRematch }) => mine && wantsRematch)
    ? `Waiting for ${names(false)} to accept.`
    : `${names(true)} would like a rematch.`;
}

export function RematchButtons({ lobby, matchId }: { lobby: Lobby; matchId: string }): ReactNode {
  const rematch = trpc.lobby.rematch.useMutation();
  if (lobby.matchId !== matchId)
    return (
      <Link href={`/matches/${lobby.matchId}`} prefetch={false} className="button primary">
        Latest match
      </Link>
    );
  if (!lobby.canRematch)
    return (
      <Link href={`/lobbies/new?mode=${lobby.mode}`} className="button primary">
        New lobby
      </Link>
    );

  const offered = lobby.members.some(({ wantsRematch }) => wantsRematch);
  const agreed = lobby.members.some(({ mine, wantsRematch }) => mine && wantsRematch);
  const busy = rematch.isPending || lobby.status === "starting";
  const answer = (agree: boolean): void => rematch.mutate({ id: lobby.id, agree });
  return (
    <>
      {!agreed && (
        <Button className="primary" busy={busy} onClick={() => answer(true)}>
          {offered ? "Accept rematch" : "Rematch"}
        </Button>
      )}
      {offered && (
        <Button busy={busy} onClick={() => answer(false)}>
          {agreed ? "Cancel" : "Decline"}
        </Button>
      )}
    </>
  );
}
