import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, requireViewer } from "../_lib/server";
import { Section } from "../_ui/Section";
import { Alerts } from "./Alerts";
import { Blocked } from "./Blocked";
import { Credentials } from "./Credentials";
import { OwnData } from "./OwnData";
import { SignIns } from "./SignIns";

export const metadata: Metadata = { title: "Settings" };

export default async function Account(): Promise<ReactNode> {
  await requireViewer("/account");
  const { account } = await api();
  const [signIns, blocked] = await Promise.all([account.signIns(), account.blocked()]);
  return (
    <main className="page grid max-w-2xl grid-cols-1 gap-6">
      <h1 className="text-3xl md:text-4xl">Settings</h1>
      <Section title="Account">
        <Credentials />
      </Section>
      <Section title="Alerts">
        <Alerts />
      </Section>
      <Section title="Sign-ins">
        <SignIns initial={signIns} />
      </Section>
      <Section title="Blocked players">
        <Blocked initial={blocked} />
      </Section>
      <Section title="Your data">
        <OwnData />
      </Section>
    </main>
  );
}
