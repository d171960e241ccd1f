import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "../_lib/server";
import { CodeForm } from "../_lobby/CodeForm";
import { LiveList } from "../_lobby/LiveList";
import { LobbyList } from "../_lobby/LobbyList";
import { Section } from "../_ui/Section";

export const metadata: Metadata = { title: "Lobbies" };

export default async function Lobbies(): Promise<ReactNode> {
  const site = await api();
  const [lobbies, live] = await Promise.all([site.lobby.list(), site.match.live()]);
  return (
    <main className="page grid max-w-3xl grid-cols-1 gap-5">
      <div className="flex items-center justify-between gap-3">
        <h1 className="text-3xl md:text-4xl">Lobbies</h1>
        <Link href="/lobbies/new" className="button primary">
          Create a lobby
        </Link>
      </div>
      <CodeForm />
      <LobbyList initial={lobbies} />
      <Section title="Playing now">
        <LiveList initial={live} />
      </Section>
    </main>
  );
}
