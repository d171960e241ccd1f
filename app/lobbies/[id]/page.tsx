import type { Metadata } from "next";
import { redirect } from "next/navigation";
import QRCode from "qrcode";
import { cache, type ReactNode } from "react";
import { gameOf } from "@/app/_catalog/catalog";
import { listed } from "@/app/_lib/format";
import { api, found, searchParam, sharedAddress, type Search } from "@/app/_lib/server";
import { LobbyRoom } from "@/app/_lobby/LobbyRoom";

type Props = { params: Promise<{ id: string }>; searchParams: Search };

const lobbyOf = cache(async (id: string) => found((await api()).lobby.get({ id })));

/** What a messenger shows of the link. */
export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { game, names, summary, status } = await lobbyOf((await params).id);
  const { title } = gameOf(game);
  const invitation = status === "open" ? `Join ${listed(names)} for ${title}` : `${title} on Parlor`;
  const openGraph = { title: invitation, description: summary, siteName: "Parlor", images: "/icon-512.png" };
  return { title: `${title} lobby`, description: summary, openGraph };
}

export default async function LobbyPage({ params, searchParams }: Props): Promise<ReactNode> {
  const lobby = await lobbyOf((await params).id);
  if (lobby.matchId) redirect(`/matches/${lobby.matchId}`);
  const link = `${(await sharedAddress()).origin}/lobbies/${lobby.id}`;
  const qr = `data:image/svg+xml,${encodeURIComponent(await QRCode.toString(link, { type: "svg", margin: 2 }))}`;
  const joining = (await searchParam(searchParams, "join")) !== undefined;
  return <LobbyRoom key={lobby.id} initial={lobby} invite={{ link, qr }} joining={joining} />;
}
