import { getTranslations } from "next-intl/server";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, found, requireViewer, searchParam, type Search } from "../_lib/server";
import { Messages } from "../_text/Messages";
import { Section } from "../_ui/Section";
import { Lookup } from "./Lookup";
import { Queue } from "./Queue";
import { SignUpPolicy } from "./SignUpPolicy";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("admin");
  return { title: t("title") };
}

export default async function Admin({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  await requireViewer("/admin");
  const t = await getTranslations("admin");
  const site = await api();
  const [queue, policy, name] = await Promise.all([
    found(site.admin.queue()),
    site.account.doors(),
    searchParam(searchParams, "player"),
  ]);
  const scores = name ? await site.admin.scores({ name }).catch(() => undefined) : undefined;
  return (
    <Messages of={["admin", "matchLists", "suspect"]}>
      <main className="page grid max-w-3xl grid-cols-1 gap-6">
        <h1 className="text-3xl md:text-4xl">{t("title")}</h1>
        <Section title={t("lookup.title")}>
          <Lookup key={name} name={name} initial={queue} first={scores} />
        </Section>
        <Queue initial={queue} />
        <Section title={t("signUp.title")}>
          <SignUpPolicy initial={policy} />
        </Section>
      </main>
    </Messages>
  );
}
