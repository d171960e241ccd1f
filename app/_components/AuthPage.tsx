import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { returnPath } from "../_lib/paths";
import { searchParam, viewer, type Search } from "../_lib/server";
import { AuthForm } from "./AuthForm";

export async function AuthPage({ kind, search }: { kind: "sign-in" | "register"; search: Search }): Promise<ReactNode> {
  const returnTo = returnPath(await searchParam(search, "callbackUrl"));
  if (await viewer()) redirect(returnTo);
  return <AuthForm kind={kind} returnTo={returnTo} />;
}
