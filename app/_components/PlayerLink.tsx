import Link from "next/link";
import type { ReactNode } from "react";
import { playerPath } from "../_lib/paths";

export function PlayerLink({ name }: { name: string }): ReactNode {
  return (
    <Link href={playerPath(name)} prefetch={false} className="truncate font-semibold hover:underline">
      <bdi>{name}</bdi>
    </Link>
  );
}
