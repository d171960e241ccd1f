import type { Design } from "@/games/snakes/options";
import { trpc } from "../../_lib/trpc";
import { useViewer } from "../../_lib/viewer";

export interface SavedBoard extends Design {
  id: string;
  name: string;
}

/** Undefined until they have loaded. */
export function useSavedBoards(): SavedBoard[] | undefined {
  const viewer = useViewer();
  const { data } = trpc.design.list.useQuery({ mode: "snakes" }, { enabled: viewer !== null });
  return viewer ? data?.map(({ id, name, data: design }) => ({ id, name, ...(design as Design) })) : [];
}
