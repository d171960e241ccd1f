import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, requireViewer } from "../_lib/server";
import { SignIns } from "./SignIns";

export const metadata: Metadata = { title: "Your sign-ins" };

export default async function Account(): Promise<ReactNode> {
  await requireViewer("/account");
  return (
    <main className="page max-w-2xl">
      <h1 className="text-3xl md:text-4xl">Your sign-ins</h1>
      <p className="mt-2 mb-5 text-soft">
        End any that you do not know, or no longer use. That device is signed out at once.
      </p>
      <SignIns initial={await (await api()).account.signIns()} />
    </main>
  );
}
