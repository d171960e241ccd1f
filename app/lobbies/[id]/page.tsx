import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { api, found, handover } from "@/app/_lib/server";
import { LobbyRoom } from "@/app/_lobby/LobbyRoom";

export const metadata: Metadata = { title: "Lobby" };

/** The address that this player used, unless that is of no use to others and the site has one that is. */
async function inviteTo(id: string): Promise<{ link: string; thisComputerOnly: boolean }> {
  const given = await headers();
  const host = given.get("x-forwarded-host") ?? "";
  const local = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])(:\d+)?$/.test(host);
  const shared = handover().sharedUrls.at(0);
  const origin = local && shared ? shared : `${given.get("x-forwarded-proto")}://${host}`;
  return { link: `${origin}/lobbies/${id}`, thisComputerOnly: local && !shared };
}

export default async function LobbyPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const lobby = await found((await api()).lobby.get(await params));
  if (lobby.matchId) redirect(`/matches/${lobby.matchId}`);
  return <LobbyRoom key={lobby.id} initial={lobby} invite={await inviteTo(lobby.id)} />;
}
