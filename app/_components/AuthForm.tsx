"use client";

import { useMutation } from "@tanstack/react-query";
import { signIn } from "next-auth/react";
import Link from "next/link";
import type { ReactNode, SubmitEvent } from "react";
import { useHydrated } from "../_lib/browser";
import { signInPath } from "../_lib/paths";
import { messageOf, trpc } from "../_lib/trpc";

const WORDS = {
  "sign-in": { title: "Sign in", other: "/register", aside: "New here?", link: "Create an account" },
  register: { title: "Create an account", other: "/sign-in", aside: "Been here before?", link: "Sign in" },
} as const;

export function AuthForm({ kind, returnTo }: { kind: keyof typeof WORDS; returnTo: string }): ReactNode {
  const { client } = trpc.useUtils();
  const registering = kind === "register";
  const words = WORDS[kind];
  const hydrated = useHydrated();

  /** Resolves to what went wrong, or to null. */
  const enter = useMutation({
    meta: { showsItsError: true },
    async mutationFn(given: { name: string; password: string }): Promise<string | null> {
      if (registering) await client.account.register.mutate(given);
      const result = await signIn("credentials", { ...given, redirect: false });
      if (result?.error === "CredentialsSignin") return "That name and password do not match.";
      if (!result?.ok || result.error) return result?.error ?? "Signing in failed. Reload the page and try again.";
      // A whole new page, so that the socket is opened again with the new cookie.
      location.replace(returnTo);
      return null;
    },
  });
  const problem = enter.error ? messageOf(enter.error) : enter.data;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    enter.mutate({ name: form.get("name") as string, password: form.get("password") as string });
  }

  return (
    <main className="page max-w-sm">
      <h1 className="mb-5 text-3xl">{words.title}</h1>
      <form method="post" onSubmit={submit} className="card grid gap-4 p-5">
        <div className="grid gap-1">
          <label htmlFor="name" className="font-semibold">
            Name
          </label>
          <input
            id="name"
            name="name"
            className="field"
            dir="auto"
            required
            autoFocus
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            aria-describedby={registering ? "name-hint" : undefined}
          />
          {registering && (
            <p id="name-hint" className="text-sm text-soft">
              Other players see it. Any script, up to 32 characters.
            </p>
          )}
        </div>
        <div className="grid gap-1">
          <label htmlFor="password" className="font-semibold">
            Password
          </label>
          <input
            id="password"
            name="password"
            type="password"
            className="field"
            required
            minLength={registering ? 8 : undefined}
            autoComplete={registering ? "new-password" : "current-password"}
            aria-describedby={registering ? "password-hint" : undefined}
          />
          {registering && (
            <p id="password-hint" className="text-sm text-soft">
              At least 8 characters.
            </p>
          )}
        </div>
        {problem && (
          <p role="alert" className="font-medium text-danger">
            {problem}
          </p>
        )}
        <button className="button primary" disabled={!hydrated || enter.isPending || enter.data === null}>
          {registering ? "Create account" : "Sign in"}
        </button>
      </form>
      <p className="mt-5 text-center text-soft">
        {words.aside}{" "}
        <Link href={signInPath(returnTo, words.other)} className="link text-ink">
          {words.link}
        </Link>
      </p>
    </main>
  );
}
