"use client";

import Bowser from "bowser";
import type { ReactNode } from "react";
import { SignOut } from "../_auth/SignOut";
import { trpc, type Outputs } from "../_lib/trpc";
import { Button } from "../_ui/Button";
import { Day } from "../_ui/Day";
import { Row, Rows } from "../_ui/Rows";

function deviceOf(userAgent: string): string {
  const { browser, os } = Bowser.parse(userAgent || "?");
  return [browser.name || "A program", os.name].filter(Boolean).join(" on ");
}

export function SignIns({ initial }: { initial: Outputs["account"]["signIns"] }): ReactNode {
  const signIns = trpc.account.signIns.useQuery(undefined, { initialData: initial });
  const revoke = trpc.account.revoke.useMutation({ onSuccess: () => signIns.refetch() });
  return (
    <Rows label="Sign-ins">
      {signIns.data.map(({ id, userAgent, createdAt, current }) => (
        <Row
          key={id}
          title={deviceOf(userAgent)}
          detail={
            <>
              {current ? "This device, since" : "Since"} <Day iso={createdAt} />
            </>
          }
        >
          {current ? (
            <SignOut />
          ) : (
            <Button busy={revoke.isPending} onClick={() => revoke.mutate({ id })}>
              End
            </Button>
          )}
        </Row>
      ))}
    </Rows>
  );
}
