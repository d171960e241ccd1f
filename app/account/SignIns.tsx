"use client";

import Bowser from "bowser";
import type { ReactNode } from "react";
import { Day } from "../_components/Day";
import { SignOut } from "../_components/SignOut";
import { useHydrated } from "../_lib/browser";
import { trpc, type Outputs } from "../_lib/trpc";

function deviceOf(userAgent: string): string {
  const { browser, os } = Bowser.parse(userAgent || "unknown");
  return [browser.name, os.name].filter(Boolean).join(" on ") || "A program";
}

export function SignIns({ initial }: { initial: Outputs["account"]["signIns"] }): ReactNode {
  const signIns = trpc.account.signIns.useQuery(undefined, { initialData: initial });
  const hydrated = useHydrated();
  const revoke = trpc.account.revoke.useMutation({ onSuccess: () => signIns.refetch() });
  return (
    <ul aria-label="Sign-ins" className="card divide-y divide-line">
      {signIns.data.map(({ id, userAgent, createdAt, current }) => (
        <li key={id} className="flex items-center gap-3 p-4">
          <div className="min-w-0 flex-1">
            <p className="truncate font-semibold">{deviceOf(userAgent)}</p>
            <p className="text-sm text-soft">
              {current ? "This device, since" : "Since"} <Day iso={createdAt} />
            </p>
          </div>
          {current ? (
            <SignOut />
          ) : (
            <button className="button" disabled={!hydrated || revoke.isPending} onClick={() => revoke.mutate({ id })}>
              End
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
