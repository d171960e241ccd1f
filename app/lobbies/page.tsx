import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "../_lib/server";
import { LobbyList } from "../_lobby/LobbyList";

export const metadata: Metadata = { title: "Lobbies" };

export default async function Lobbies(): Promise<ReactNode> {
  return (
    <main className="page max-w-3xl">
      <div className="mb-5 flex items-center justify-between gap-3">
        <h1 className="text-3xl md:text-4xl">Lobbies</h1>
        <Link href="/lobbies/new" className="button primary">
          Create a lobby
        </Link>
      </div>
      <LobbyList initial={await (await api()).lobby.list()} />
    </main>
  );
}
