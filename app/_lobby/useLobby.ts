import { trpc, type Outputs } from "../_lib/trpc";
import { usePolling } from "../_lib/usePolling";

export type Lobby = Outputs["lobby"]["get"];

export function useLobby(initial: Lobby): Lobby {
  const { id } = initial;
  const utils = trpc.useUtils();
  const refetchInterval = usePolling(
    trpc.lobby.watch.useSubscription({ id }, { onData: (lobby) => utils.lobby.get.setData({ id }, lobby) }),
  );
  return trpc.lobby.get.useQuery({ id }, { initialData: initial, refetchInterval }).data;
}
