"use client";

import Bowser from "bowser";
import type { ReactNode } from "react";
import { SignOut } from "../_auth/SignOut";
import { Button } from "../_components/Button";
import { Day } from "../_components/Day";
import { Row, Rows } from "../_components/Rows";
import { trpc, type Outputs } from "../_lib/trpc";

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
