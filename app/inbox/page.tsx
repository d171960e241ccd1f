import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, requireViewer } from "../_lib/server";
import { InboxLists } from "./InboxLists";

export const metadata: Metadata = { title: "Inbox" };

export default async function Inbox(): Promise<ReactNode> {
  await requireViewer("/inbox");
  return (
    <main className="page grid max-w-3xl grid-cols-1 gap-6">
      <h1 className="text-3xl md:text-4xl">Inbox</h1>
      <InboxLists initial={await (await api()).inbox.get()} />
    </main>
  );
}
