import { useTranslations } from "next-intl";
import { useMutation } from "@tanstack/react-query";
import { Download, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { download } from "../_lib/download";
import { trpc } from "../_lib/trpc";
import type { Snapshot } from "../_lib/useMatch";
import { SeedFacts } from "../_match/Seed";
import { useFormat } from "../_text/useFormat";
import { Button } from "../_ui/Button";

/** The check runs in this browser, on the same file that Export gives. */
export function Proof({ match }: { match: Snapshot }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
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
    <section aria-label={t("match.seed.title")} className="card grid gap-3 p-4">
      <h2 className="text-xl">{t("match.seed.title")}</h2>
      <SeedFacts match={match} />
      <div className="flex gap-2">
        <Button className="flex-1" busy={check.isPending} onClick={() => check.mutate()}>
          <ShieldCheck aria-hidden /> {t("replay.proof.verify")}
        </Button>
        <Button className="flex-1" busy={save.isPending} onClick={() => save.mutate()}>
          <Download aria-hidden /> {t("replay.proof.export")}
        </Button>
      </div>
      <p role="status" className="min-h-10 text-sm text-soft">
        {!result ? (
          t(check.isPending ? "replay.proof.running" : "replay.proof.explanation")
        ) : result.ok ? (
          <b className="text-good">
            {t(result.value.dealChecked ? "replay.proof.verifiedWithDeal" : "replay.proof.verified", {
              steps: result.value.steps,
            })}
          </b>
        ) : (
          <b className="text-danger">{format.phrase(result.refusal.phrase)}</b>
        )}
      </p>
    </section>
  );
}
