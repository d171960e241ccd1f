import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { formatDuration } from "../_lib/format";
import { useNudge } from "../_lib/nudge";
import { useStartWithBot } from "../_lib/start";
import { messageOf, trpc } from "../_lib/trpc";
import { Button } from "../_ui/Button";
import { Dialog } from "../_ui/Dialog";

const ASK_MS = 1000;

/** Keeps the player in the queue for as long as it is shown. */
export function Pairing({ mode, onClose }: { mode: string; onClose: () => void }): ReactNode {
  const router = useRouter();
  const { client } = trpc.useUtils();
  const withBot = useStartWithBot();
  const cancel = trpc.pairing.cancel.useMutation();
  const { data, error } = useQuery({
    queryKey: ["pairing", mode],
    queryFn: () => client.pairing.seek.mutate({ mode }),
    enabled: (query) => cancel.isIdle && !query.state.data?.lobbyId,
    refetchInterval: ASK_MS,
    refetchIntervalInBackground: true,
  });
  const lobbyId = data?.lobbyId ?? cancel.data?.lobbyId;
  useNudge(lobbyId ? [lobbyId] : [], () => "An opponent has been found");
  useEffect(() => {
    if (lobbyId) router.push(`/lobbies/${lobbyId}`);
  }, [lobbyId, router]);

  // An opponent may have been found in the last second, and must not be left waiting.
  const leave = (then: () => void): void => cancel.mutate(undefined, { onSettled: (left) => left?.lobbyId || then() });

  return (
    <Dialog title={lobbyId ? "Opponent found" : "Looking for an opponent"} onClose={() => leave(onClose)}>
      <p role="timer" aria-label="Time waited" className="text-center font-display text-5xl font-semibold text-accent">
        {formatDuration(data?.waitedMs ?? 0)}
      </p>
      <p role="status" className="min-h-12 text-center text-soft">
        {error
          ? messageOf(error)
          : data?.offerBot
            ? "Nobody has come yet. Keep waiting, or play a bot, unranked."
            : "Players near your rating come first. The search widens as you wait."}
      </p>
      <div className="flex justify-center gap-2">
        <Button onClick={() => leave(onClose)}>Cancel</Button>
        {data?.offerBot && (
          <Button className="primary" busy={!cancel.isIdle} onClick={() => leave(() => withBot.start(mode))}>
            Play a bot
          </Button>
        )}
      </div>
    </Dialog>
  );
}
