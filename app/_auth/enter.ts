import { signIn } from "next-auth/react";

/** Signs in with a name and password. Resolves to what went wrong, or to nothing. */
export async function enter(name: string, password: string): Promise<string | undefined> {
  const result = await signIn("credentials", { name, password, redirect: false });
  if (result?.error === "CredentialsSignin") return "That name and password do not match.";
  return result?.ok && !result.error
    ? undefined
    : (result?.error ?? "Signing in failed. Reload the page and try again.");
}
