import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { MODE_FACTS } from "@/app/_lib/modes";
import { handover, searchParam, type Search } from "@/app/_lib/server";
import { Problem } from "@/app/_ui/Problem";
import { LobbyForm } from "./LobbyForm";

export const metadata: Metadata = { title: "Create a lobby" };

/** The form's screens trust their options, so those in a link count only if the mode takes them. */
async function optionsIn(mode: string, text?: string): Promise<object | null> {
  if (text === undefined) return {};
  try {
    const given = JSON.parse(text) as object;
    return (await handover().takesOptions(Object.fromEntries(await headers()), mode, given)) ? given : null;
  } catch {
    return null;
  }
}

export default async function NewLobby({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  const [asked, text, local, bots, rival] = await Promise.all(
    ["mode", "options", "local", "bots", "challenge"].map((name) => searchParam(searchParams, name)),
  );
  const modes = MODE_FACTS.filter(({ seats }) => seats.max > 1);
  const mode = modes.find(({ id }) => id === asked) ?? modes[0];
  const options = await optionsIn(mode.id, text);
  const kind = local && mode.passAndPlay ? "local" : bots && mode.bots ? "bots" : "people";
  const names = kind === "local" ? [(await searchParams).name ?? []].flat().slice(0, mode.seats.max) : [];
  return (
    <main className="page max-w-xl">
      <h1 className="mb-5 text-3xl wrap-anywhere md:text-4xl">
        {rival ? (
          <>
            Challenge <bdi>{rival}</bdi>
          </>
        ) : (
          "Create a lobby"
        )}
      </h1>
      {!options && (
        <Problem className="mb-4">The options in that link are not valid, so the usual ones are chosen.</Problem>
      )}
      <LobbyForm
        key={[mode.id, text, kind, names].join()}
        modes={modes}
        first={{ mode, options: options ?? {}, kind, names }}
        rival={rival}
      />
    </main>
  );
}
