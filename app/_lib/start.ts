import { useRouter } from "next/navigation";
import type { BotLevel } from "@/games/contract";
import { trpc } from "./trpc";
import { useAsPlayer } from "./viewer";

/** Each starts a match and goes to it. `pending` lasts until the page has changed. */

export function useStartSolo(): { start: (mode: string, options?: unknown) => void; pending: boolean } {
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const solo = trpc.match.start.useMutation({ onSuccess: ({ id }) => router.push(`/matches/${id}`) });
  return {
    start: (mode, options) => asPlayer(() => solo.mutate({ mode, options })),
    pending: solo.isPending || solo.isSuccess,
  };
}

export function useStartWithBot(): { start: (mode: string, level?: BotLevel) => void; pending: boolean } {
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const create = trpc.lobby.create.useMutation({ onSuccess: ({ id }) => router.push(`/lobbies/${id}`) });
  return {
    start: (mode, level = "regular") => asPlayer(() => create.mutate({ mode, seats: 2, bots: [level] })),
    pending: create.isPending || create.isSuccess,
  };
}
