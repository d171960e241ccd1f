import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer, searchParam, type Search } from "@/app/_lib/server";
import { LobbyForm } from "@/app/_lobby/LobbyForm";
import { MODES } from "@/games/registry";

export const metadata: Metadata = { title: "Create a lobby" };

export default async function NewLobby({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  const modes = MODES.filter(({ seats }) => seats.max > 1).map(({ id, game, seats }) => ({ id, game, seats }));
  const asked = await searchParam(searchParams, "mode");
  const first = modes.find(({ id }) => id === asked) ?? modes[0];
  await requireViewer(`/lobbies/new?mode=${first.id}`);
  return (
    <main className="page max-w-xl">
      <h1 className="mb-5 text-3xl md:text-4xl">Create a lobby</h1>
      <LobbyForm key={first.id} modes={modes} first={first} />
    </main>
  );
}
