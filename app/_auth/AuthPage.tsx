import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { returnPath } from "../_lib/paths";
import { api, searchParam, viewer, type Search } from "../_lib/server";
import { AuthForm, type AuthKind } from "./AuthForm";

/** By the code in the address. The address never supplies the words themselves. */
const PROBLEMS = new Map([
  ["banned", "This account has been banned."],
  ["registration-closed", "This site is not taking new accounts just now."],
  ["too-many", "There have been too many attempts. Try again later."],
]);

export async function AuthPage({ kind, search }: { kind: AuthKind; search: Search }): Promise<ReactNode> {
  const returnTo = returnPath(await searchParam(search, "callbackUrl"));
  if ((await viewer())?.guest === false) redirect(returnTo);
  const error = await searchParam(search, "error");
  const problem = error && (PROBLEMS.get(error) ?? "Signing in did not work. Try again.");
  return <AuthForm kind={kind} returnTo={returnTo} doors={await (await api()).account.doors()} problem={problem} />;
}
