"use client";

import type { ReactNode } from "react";
import { PasswordField } from "../_auth/fields";
import { leaveQuietly } from "../_lib/connection";
import { trpc } from "../_lib/trpc";
import { useViewer } from "../_lib/viewer";
import { FormButton } from "../_ui/FormButton";
import { Row, Rows } from "../_ui/Rows";

export function OwnData(): ReactNode {
  const { client } = trpc.useUtils();
  const hasPassword = useViewer()?.hasPassword;
  return (
    <Rows label="Your data">
      <Row title="Download everything" detail="Your account, matches, results, messages and boards, in one JSON file.">
        <a href="/account/data" download className="button">
          Download
        </a>
      </Row>
      <Row title="Delete your account" detail="Your rivals keep their matches with you, without your name.">
        <FormButton<"password">
          label="Delete account"
          className="text-danger"
          title="Delete your account?"
          submit="Delete it for good"
          onSubmit={(given) => leaveQuietly(() => client.account.delete.mutate(given))}
        >
          <p className="text-soft">
            Your profile, scores, ratings, messages and boards are erased, and you resign any match in play. This cannot
            be undone.
          </p>
          {hasPassword && <PasswordField />}
        </FormButton>
      </Row>
    </Rows>
  );
}
