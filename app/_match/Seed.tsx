import { ShieldCheck } from "lucide-react";
import { useState, type ReactNode } from "react";
import { trpc } from "../_lib/trpc";
import type { Snapshot } from "../_lib/useMatch";
import { Dialog } from "../_ui/Dialog";

type Match = Pick<Snapshot, "id" | "seedHash" | "status" | "daily">;

export function SeedFacts({ match: { id, seedHash, status, daily } }: { match: Match }): ReactNode {
  const seed = trpc.match.seed.useQuery({ id }, { enabled: status === "finished" }).data?.seed;
  const later = daily ? "Revealed once the day and all its tries are over." : "Revealed when the match ends.";
  return (
    <dl className="grid gap-1 text-sm">
      <dt className="font-semibold">Hash of the seed</dt>
      <dd className="font-mono text-xs break-all text-soft">{seedHash}</dd>
      <dt className="mt-1 font-semibold">Seed</dt>
      <dd className="min-h-8 font-mono text-xs break-all text-soft">
        {seed ??
          (seed === undefined && status === "finished" ? "" : <span className="font-sans text-sm">{later}</span>)}
      </dd>
    </dl>
  );
}

/** Opens the promise that the site made when the match began. */
export function SeedButton({ match, className }: { match: Match; className: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button aria-label="Fair draws" title="Fair draws" className={className} onClick={() => setOpen(true)}>
        <ShieldCheck aria-hidden />
      </button>
      {open && (
        <Dialog title="Fair draws" onClose={() => setOpen(false)}>
          <p className="text-soft">
            Every roll, tile and puzzle of this match comes from one secret seed, fixed before the first move. Note its
            hash now, and check the whole match against it from the replay.
          </p>
          <SeedFacts match={match} />
        </Dialog>
      )}
    </>
  );
}
