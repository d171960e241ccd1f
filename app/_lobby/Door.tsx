import Link from "next/link";
import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import { signInPath } from "../_lib/paths";
import { trpc } from "../_lib/trpc";
import { useAsPlayer, useViewer } from "../_lib/viewer";
import { Button } from "../_ui/Button";
import type { Lobby } from "./useLobby";

/** The ways in and out of a lobby. A player who is `joining` has come back from signing in, and is seated at once. */
export function Door({ lobby, joining }: { lobby: Lobby; joining: boolean }): ReactNode {
  const { id, seated, status, invited, hosting, members, takes } = lobby;
  const viewer = useViewer();
  const asPlayer = useAsPlayer();
  const router = useRouter();
  const utils = trpc.useUtils();
  const join = trpc.lobby.join.useMutation({ onSuccess: () => utils.lobby.get.invalidate({ id }) });
  const start = trpc.lobby.start.useMutation();
  const leave = trpc.lobby.leave.useMutation({ onSuccess: () => router.push("/lobbies") });
  const decline = trpc.lobby.decline.useMutation({ onSuccess: () => router.push("/inbox") });
  const busy = status !== "open" || [join, start, leave, decline].some(({ isPending }) => isPending);

  const arrive = useEffectEvent(() => {
    if (!joining) return;
    history.replaceState(null, "", location.pathname);
    if (viewer && !seated) join.mutate({ id });
  });
  useEffect(() => arrive(), []);

  if (seated)
    return (
      <>
        <Button busy={busy} onClick={() => leave.mutate({ id })}>
          {invited ? "Withdraw" : "Leave"}
        </Button>
        {hosting && members.length >= takes.fewest && (
          <Button className="primary" busy={busy} onClick={() => start.mutate({ id })}>
            Start now
          </Button>
        )}
      </>
    );
  if (viewer && (lobby.removed || (invited && !invited.mine))) return null;
  return (
    <>
      {!viewer && (
        <Link href={signInPath(`/lobbies/${id}?join`)} className="button">
          Sign in to join
        </Link>
      )}
      {invited?.mine && (
        <Button busy={busy} onClick={() => decline.mutate({ id })}>
          Decline
        </Button>
      )}
      {(viewer || !invited) && (
        <Button className="primary" busy={busy} onClick={() => asPlayer(() => join.mutate({ id }))}>
          {invited ? "Accept" : viewer ? "Join" : "Continue as guest"}
        </Button>
      )}
    </>
  );
}
