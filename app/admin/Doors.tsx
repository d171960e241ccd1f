"use client";

import type { ReactNode } from "react";
import { useHydrated } from "../_lib/browser";
import { trpc, type Outputs } from "../_lib/trpc";
import { Toggle } from "../_ui/Toggle";

const DOORS = [
  { door: "registration", label: "Registration", hint: "Off, nobody can make a new account." },
  { door: "guests", label: "Guests", hint: "Off, nobody new can play as a guest. Those here already stay." },
] as const;

export function Doors({ initial }: { initial: Outputs["account"]["doors"] }): ReactNode {
  const hydrated = useHydrated();
  const doors = trpc.account.doors.useQuery(undefined, { initialData: initial });
  const set = trpc.admin.setDoor.useMutation({ onSettled: () => doors.refetch() });
  return (
    <div className="card grid gap-4 p-4">
      {DOORS.map(({ door, ...words }) => (
        <Toggle
          key={door}
          {...words}
          disabled={!hydrated}
          checked={doors.data[door]}
          onChange={(open) => set.mutate({ door, open })}
        />
      ))}
    </div>
  );
}
