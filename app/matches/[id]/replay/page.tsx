import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { api, found } from "@/app/_lib/server";
import { ReplayScreen } from "./ReplayScreen";

export const metadata: Metadata = { title: "Replay" };

export default async function ReplayPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const site = await api();
  const match = await found(site.match.get(await params));
  const { id, outcome, seats } = match;
  if (!outcome) redirect(`/matches/${id}`);
  const own = seats.findIndex(({ mine }) => mine);
  const seat =
    own === -1
      ? Math.max(
          0,
          outcome.results.findIndex(({ won }) => won),
        )
      : own;
  return <ReplayScreen key={id} match={match} first={{ seat, frames: await site.match.replay({ id, seat }) }} />;
}
