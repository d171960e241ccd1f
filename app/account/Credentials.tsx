"use client";

import Link from "next/link";
import { useState, type ReactNode } from "react";
import { toast } from "sonner";
import { NameField, NewPasswordField, PasswordField } from "../_auth/fields";
import { GuestGamesRow } from "../_auth/GuestGames";
import { RecoveryCode } from "../_auth/RecoveryCode";
import { signInPath } from "../_lib/paths";
import { trpc } from "../_lib/trpc";
import { useViewer } from "../_lib/viewer";
import { Dialog } from "../_ui/Dialog";
import { FormButton } from "../_ui/FormButton";
import { Row, Rows } from "../_ui/Rows";

function GuestRows({ name }: { name: string }): ReactNode {
  const { client, account } = trpc.useUtils();
  return (
    <>
      <Row title={<bdi>{name}</bdi>} detail="The name that other players see.">
        <FormButton<"name">
          label="Change name"
          title="Choose a name"
          submit="Save"
          onSubmit={(given) => client.account.rename.mutate(given).then(() => account.me.invalidate())}
        >
          <NameField autoFocus defaultValue={name} />
        </FormButton>
      </Row>
      <Row
        title="You are a guest"
        detail="Guests are not ranked, and are removed after 30 days away. An account keeps all your games."
      >
        <Link href={signInPath("/account", "/register")} className="button primary">
          Create an account
        </Link>
      </Row>
    </>
  );
}

function MemberRows({ name, hasPassword }: { name: string; hasPassword: boolean }): ReactNode {
  const { client, account } = trpc.useUtils();
  const [code, setCode] = useState<string | null>(null);

  async function change(given: { current?: string; password: string }): Promise<void> {
    await client.account.changePassword.mutate(given);
    toast("Your password is changed.");
    await account.invalidate();
  }

  return (
    <>
      <Row title="Password" detail="Changing it signs out your other devices.">
        <FormButton
          label={hasPassword ? "Change password" : "Set a password"}
          title="Choose a password"
          submit="Save"
          onSubmit={change}
        >
          <input hidden readOnly autoComplete="username" value={name} />
          {hasPassword && <PasswordField label="Current password" name="current" />}
          <NewPasswordField label="New password" />
        </FormButton>
      </Row>
      <Row title="Recovery code" detail="It sets a new password if you forget yours.">
        <FormButton<"password">
          label="Make a new code"
          title="Make a new code"
          submit="Make it"
          onSubmit={async (given) => setCode((await client.account.renewRecoveryCode.mutate(given)).recoveryCode)}
        >
          <p className="text-soft">The old code stops working.</p>
          {hasPassword && <PasswordField />}
        </FormButton>
        {code && (
          <Dialog title="Your recovery code" onClose={() => setCode(null)}>
            <RecoveryCode code={code} onDone={() => setCode(null)} />
          </Dialog>
        )}
      </Row>
    </>
  );
}

export function Credentials(): ReactNode {
  const viewer = useViewer();
  return (
    viewer && (
      <Rows label="Account">
        {viewer.guest ? <GuestRows {...viewer} /> : <MemberRows {...viewer} />}
        {viewer.guestGames && <GuestGamesRow games={viewer.guestGames} />}
      </Rows>
    )
  );
}
