"use client";

import { Swords } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/app/_components/Button";
import { Report } from "@/app/_components/Report";
import { trpc } from "@/app/_lib/trpc";
import { useViewer } from "@/app/_lib/viewer";

/** What a viewer can do about another player. */
export function Towards({ name, banned, blocked }: { name: string; banned: boolean; blocked: boolean }): ReactNode {
  const viewer = useViewer();
  const router = useRouter();
  const block = trpc.profile.block.useMutation({ onSuccess: () => router.refresh() });
  const query = encodeURIComponent(name);
  return (
    <>
      {!blocked && !banned && (
        <Link href={`/lobbies/new?challenge=${query}`} className="button primary">
          <Swords aria-hidden /> Challenge
        </Link>
      )}
      {viewer && (
        <>
          <Button busy={block.isPending} onClick={() => block.mutate({ name, blocked: !blocked })}>
            {blocked ? "Unblock" : "Block"}
          </Button>
          <Report name={name}>Report</Report>
        </>
      )}
      {viewer?.admin && (
        <Link href={`/admin?player=${query}`} className="button">
          Moderate
        </Link>
      )}
    </>
  );
}
