import { keepPreviousData } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { messageOf, trpc } from "../_lib/trpc";
import { Problem } from "../_ui/Problem";
import { RankingTable } from "./RankingTable";

/** The top of a table, for a game's menu. One table stays until the next has come, so that nothing jumps. */
export function Leaders({ board, limit, empty }: { board: string; limit: number; empty: string }): ReactNode {
  const { data: page, error } = trpc.ranking.list.useQuery({ board, limit }, { placeholderData: keepPreviousData });
  return (
    <>
      <Problem>{error && messageOf(error)}</Problem>
      {page && <RankingTable page={page} empty={empty} />}
    </>
  );
}
