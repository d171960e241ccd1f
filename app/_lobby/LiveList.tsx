"use client";

import { Eye } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { listed } from "../_lib/format";
import { trpc, type Outputs } from "../_lib/trpc";
import { GameRow } from "../_match-lists/GameRow";
import { Empty } from "../_ui/Section";

const REFRESH_MS = 5000;

export function LiveList({ initial }: { initial: Outputs["match"]["live"] }): ReactNode {
  const { data: matches } = trpc.match.live.useQuery(undefined, { initialData: initial, refetchInterval: REFRESH_MS });
  if (matches.length === 0)
    return <Empty>No public match is being played just now. Start one, and others can watch.</Empty>;
  return (
    <ul className="card divide-y divide-line">
      {matches.map(({ id, names, ...terms }) => (
        <li key={id}>
          <GameRow of={terms} title={listed(names)}>
            <Link href={`/matches/${id}`} prefetch={false} className="button">
              <Eye aria-hidden /> Watch
            </Link>
          </GameRow>
        </li>
      ))}
    </ul>
  );
}
