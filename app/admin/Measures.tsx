import { useState, type ReactNode } from "react";
import { isolated } from "../_lib/format";
import { trpc, type Outputs } from "../_lib/trpc";
import { Button } from "../_ui/Button";
import { Confirm } from "../_ui/Confirm";

export type AdminQueue = Outputs["admin"]["queue"];

export function useQueue(initial: AdminQueue): AdminQueue {
  return trpc.admin.queue.useQuery(undefined, { initialData: initial }).data;
}

/** The options of a mutation after which the page reads everything again. */
export function useReread(): { onSuccess: () => Promise<unknown> } {
  const { admin } = trpc.useUtils();
  return { onSuccess: () => admin.invalidate() };
}

function Grave({
  label,
  title,
  onYes,
  children,
}: {
  label: string;
  title: string;
  onYes: () => void;
  children: ReactNode;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button className="text-danger" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Confirm title={title} yes={label} no="Cancel" onYes={onYes} onClose={() => setAsking(false)}>
          {children}
        </Confirm>
      )}
    </>
  );
}

export function Restrict({ name, queue }: { name: string; queue: AdminQueue }): ReactNode {
  const { muted = false, banned = false } = queue.restricted.find((player) => player.name === name) ?? {};
  const mute = trpc.admin.mute.useMutation(useReread());
  const ban = trpc.admin.ban.useMutation(useReread());
  return (
    <>
      <Button onClick={() => mute.mutate({ name, muted: !muted })}>{muted ? "Unmute" : "Mute"}</Button>
      {banned ? (
        <Button onClick={() => ban.mutate({ name, banned: false })}>Lift the ban</Button>
      ) : (
        <Grave label="Ban" title={`Ban ${isolated(name)}?`} onYes={() => ban.mutate({ name })}>
          They are signed out, forfeit their matches and leave the rankings. You can lift it later.
        </Grave>
      )}
    </>
  );
}

export function RemoveScore(score: { name: string; matchId: string }): ReactNode {
  const remove = trpc.admin.removeScore.useMutation(useReread());
  return (
    <Grave label="Remove score" title="Remove this score?" onYes={() => remove.mutate(score)}>
      It leaves every table for good, and shows as unranked. A change of rating stays.
    </Grave>
  );
}
