"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useHydrated } from "../_lib/browser";
import { trpc, type Outputs } from "../_lib/trpc";
import { Toggle } from "../_ui/Toggle";

const SWITCHES = ["registration", "guests"] as const;

export function SignUpPolicy({ initial }: { initial: Outputs["account"]["doors"] }): ReactNode {
  const t = useTranslations("admin.signUp");
  const hydrated = useHydrated();
  const policy = trpc.account.doors.useQuery(undefined, { initialData: initial });
  const set = trpc.admin.setDoor.useMutation({ onSettled: () => policy.refetch() });
  return (
    <div className="card grid gap-4 p-4">
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t(`${name}.label`)}
          hint={t(`${name}.hint`)}
          disabled={!hydrated}
          checked={policy.data[name]}
          onChange={(open) => set.mutate({ door: name, open })}
        />
      ))}
    </div>
  );
}
