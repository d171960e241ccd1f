"use client";

import Link from "next/link";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { signInPath } from "../_lib/paths";
import { enter } from "../_lib/sign-in";
import { trpc, type Outputs } from "../_lib/trpc";
import { useViewer } from "../_lib/viewer";
import { Field } from "../_ui/Field";
import { Form } from "../_ui/Form";
import { Problem } from "../_ui/Problem";
import { NameField, NewPasswordField, PasswordField } from "./fields";
import { NewCode, type Made } from "./NewCode";
import { OtherWays } from "./OtherWays";

const WORDS = {
  "sign-in": { title: "Sign in", submit: "Sign in", other: "/register", aside: "New here?", link: "Create an account" },
  register: {
    title: "Create an account",
    submit: "Create account",
    other: "/sign-in",
    aside: "Been here before?",
    link: "Sign in",
  },
  recover: {
    title: "Set a new password",
    submit: "Set password",
    other: "/sign-in",
    aside: "No code? The site’s operator can reset it.",
    link: "Sign in",
  },
} as const;

export type AuthKind = keyof typeof WORDS;

interface Props {
  kind: AuthKind;
  returnTo: string;
  doors: Outputs["account"]["doors"];
  /** Why signing in through another site has just failed. */
  problem?: string;
}

export function AuthForm({ kind, returnTo, doors, problem }: Props): ReactNode {
  const { client } = trpc.useUtils();
  const viewer = useViewer();
  const guest = viewer?.guest;
  const [made, setMade] = useState<Made | null>(null);
  const words = WORDS[kind];

  // Signing in from another tab leaves nothing to do here, unless a code is on its way or on the screen.
  const awaitsCode = useRef(false);
  useEffect(() => {
    if (guest === false && !awaitsCode.current) location.replace(returnTo);
  }, [guest, returnTo]);

  async function submit({
    name,
    password,
    code,
  }: Record<"name" | "password" | "code", string>): Promise<string | void> {
    // A whole new page, so that the socket is opened again with the new cookie.
    if (kind === "sign-in") return (await enter(name, password)) ?? location.replace(returnTo);
    awaitsCode.current = true;
    const answer = await (kind === "register"
      ? client.account.register.mutate({ name, password })
      : client.account.recover.mutate({ name, code, password }));
    setMade({ kind, name, password, ...answer });
  }

  if (made) return <NewCode made={made} returnTo={returnTo} />;

  const closed = kind === "register" && !doors.registration;
  return (
    <main className="page max-w-sm">
      <h1 className="mb-5 text-3xl">{words.title}</h1>
      <Problem className="mb-4">{problem}</Problem>
      {guest && !closed && (
        <p className="mb-4 text-soft">
          {kind === "register"
            ? "The games that you played as a guest come with you."
            : "Once you are signed in, you can add the games that you played as a guest."}
        </p>
      )}
      {closed ? (
        <p className="card p-5">This site is not taking new accounts just now.</p>
      ) : (
        <Form submit={words.submit} onSubmit={submit} className="card p-5">
          <NameField
            autoFocus
            hint={kind === "register" ? "Other players see it. Any script, up to 32 characters." : undefined}
          />
          {kind === "recover" && (
            <Field
              label="Recovery code"
              name="code"
              required
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
          )}
          {kind === "sign-in" ? (
            <PasswordField />
          ) : (
            <NewPasswordField label={kind === "recover" ? "New password" : undefined} />
          )}
        </Form>
      )}
      {kind !== "recover" && <OtherWays doors={doors} returnTo={returnTo} />}
      <p className="mt-5 text-center text-soft">
        {words.aside}{" "}
        <Link href={signInPath(returnTo, words.other)} className="link text-ink">
          {words.link}
        </Link>
      </p>
      {kind === "sign-in" && (
        <p className="mt-2 text-center">
          <Link href={signInPath(returnTo, "/recover")} className="link">
            Use a recovery code
          </Link>
        </p>
      )}
    </main>
  );
}
