import { keepPreviousData } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../_lib/trpc";
import { useFormat } from "../_text/useFormat";
import { Problem } from "../_ui/Problem";
import { RankingTable } from "./RankingTable";

/** The top of a leaderboard, for a game's menu. One stays until the next has come, so that nothing jumps. */
export function Leaders({ board, limit, empty }: { board: string; limit: number; empty: string }): ReactNode {
  const format = useFormat();
  const { data: page, error } = trpc.ranking.list.useQuery({ board, limit }, { placeholderData: keepPreviousData });
  return (
    <>
      <Problem>{error && format.error(error)}</Problem>
      {page && <RankingTable page={page} empty={empty} />}
    </>
  );
}
