import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, found, requireViewer, searchParam, type Search } from "../_lib/server";
import { Section } from "../_ui/Section";
import { Doors } from "./Doors";
import { Lookup } from "./Lookup";
import { Queue } from "./Queue";

export const metadata: Metadata = { title: "Admin" };

export default async function Admin({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  await requireViewer("/admin");
  const site = await api();
  const [queue, doors, name] = await Promise.all([
    found(site.admin.queue()),
    site.account.doors(),
    searchParam(searchParams, "player"),
  ]);
  const scores = name ? await site.admin.scores({ name }).catch(() => undefined) : undefined;
  return (
    <main className="page grid max-w-3xl grid-cols-1 gap-6">
      <h1 className="text-3xl md:text-4xl">Admin</h1>
      <Section title="A player">
        <Lookup key={name} name={name} initial={queue} first={scores} />
      </Section>
      <Queue initial={queue} />
      <Section title="Ways in">
        <Doors initial={doors} />
      </Section>
    </main>
  );
}
