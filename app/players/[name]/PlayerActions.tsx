"use client";

import { useTranslations } from "next-intl";
import { Swords } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { trpc } from "@/app/_lib/trpc";
import { useViewer } from "@/app/_lib/viewer";
import { Report } from "@/app/_players/Report";
import { Button } from "@/app/_ui/Button";

interface Props {
  name: string;
  handle: string;
  banned: boolean;
  blocked: boolean;
}

/** What a viewer can do about another player. */
export function PlayerActions({ name, handle, banned, ...loaded }: Props): ReactNode {
  const t = useTranslations("profile.actions");
  const viewer = useViewer();
  // The page is not loaded again, since a guest may have left its address for another name.
  const [chosen, setChosen] = useState<boolean>();
  const blocked = chosen ?? loaded.blocked;
  const block = trpc.profile.block.useMutation({ onSuccess: (_, asked) => setChosen(asked.blocked) });
  const query = encodeURIComponent(name);
  return (
    <>
      {!blocked && !banned && (
        <Link href={`/lobbies/new?challenge=${query}`} className="button primary">
          <Swords aria-hidden /> {t("challenge")}
        </Link>
      )}
      {viewer && (
        <>
          <Button busy={block.isPending} onClick={() => block.mutate({ name, handle, blocked: !blocked })}>
            {t(blocked ? "unblock" : "block")}
          </Button>
          <Report name={name} handle={handle}>
            {t("report")}
          </Report>
        </>
      )}
      {viewer?.admin && (
        <Link href={`/admin?player=${query}`} className="button">
          {t("moderate")}
        </Link>
      )}
    </>
  );
}
