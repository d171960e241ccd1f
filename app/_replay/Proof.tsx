import { useMutation } from "@tanstack/react-query";
import { Download, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { download } from "../_lib/download";
import { counted } from "../_lib/format";
import { trpc } from "../_lib/trpc";
import type { Snapshot } from "../_lib/useMatch";
import { SeedFacts } from "../_match/Seed";
import { Button } from "../_ui/Button";

/** The check runs in this browser, on the same file that Export gives. */
export function Proof({ match }: { match: Snapshot }): ReactNode {
  const { client } = trpc.useUtils();
  const { id, seedHash } = match;
  const save = useMutation({
    mutationFn: async () =>
      download(`parlor-${id}.json`, JSON.stringify(await client.match.export.query({ id })), "application/json"),
  });
  const check = useMutation({
    async mutationFn() {
      const [file, { verify }] = await Promise.all([client.match.export.query({ id }), import("@/games/verify")]);
      return verify({ ...file, seedHash });
    },
  });
  const result = check.data;
  return (
    <section aria-label="Fair draws" className="card grid gap-3 p-4">
      <h2 className="text-xl">Fair draws</h2>
      <SeedFacts match={match} />
      <div className="flex gap-2">
        <Button className="flex-1" busy={check.isPending} onClick={() => check.mutate()}>
          <ShieldCheck aria-hidden /> Verify
        </Button>
        <Button className="flex-1" busy={save.isPending} onClick={() => save.mutate()}>
          <Download aria-hidden /> Export
        </Button>
      </div>
      <p role="status" className="min-h-10 text-sm text-soft">
        {!result ? (
          check.isPending ? (
            "Playing it again from the seed…"
          ) : (
            "Verify plays the match again from its seed, here in your browser."
          )
        ) : result.ok ? (
          <b className="text-good">
            Verified: {result.value.dealChecked && "the deal, "}
            {counted(result.value.steps, "step")} and the result follow from the seed.
          </b>
        ) : (
          <b className="text-danger">{result.refusal.message}</b>
        )}
      </p>
    </section>
  );
}
