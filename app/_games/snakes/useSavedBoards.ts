import type { Design } from "@/games/snakes/options";
import { trpc, type Outputs } from "../../_lib/trpc";
import { useViewer } from "../../_lib/viewer";

export interface SavedBoard extends Design {
  id: string;
  name: string;
}

/** The server has checked a saved board against its mode's schema, but the API gives it no type. */
export function designOf({ data }: Pick<Outputs["design"]["get"], "data">): Design {
  return data as Design;
}

/** Undefined until they have loaded. */
export function useSavedBoards(): SavedBoard[] | undefined {
  const viewer = useViewer();
  const { data } = trpc.design.list.useQuery({ mode: "snakes" }, { enabled: viewer !== null });
  return viewer ? data?.map((saved) => ({ id: saved.id, name: saved.name, ...designOf(saved) })) : [];
}
