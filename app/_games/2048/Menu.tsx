import { useMutation } from "@tanstack/react-query";
import { Bot, Download, Upload } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { boardOf, SPAWNS, type Level, type Rules, type Spawn } from "@/games/2048/levels";
import type { SoloView } from "@/games/2048/solo";
import { useHydrated } from "../../_lib/browser";
import { formatNumber } from "../../_lib/format";
import { useStartSolo } from "../../_lib/start";
import { messageOf, trpc } from "../../_lib/trpc";
import { useStored } from "../../_lib/useStored";
import { useAsPlayer, useViewer } from "../../_lib/viewer";
import { UnfinishedOfGame } from "../../_match-lists/UnfinishedOfGame";
import { Leaders } from "../../_rankings/Leaders";
import { Choice } from "../../_ui/Choice";
import { Toggle } from "../../_ui/Toggle";
import { exportSave } from "./export";
import { LEVEL_OPTIONS, RulesChoice } from "./RulesChoice";

const mode = "2048-solo";

const FIRST_RULES: Rules = { level: "medium", spawn: "twos" };

const TABLES = [{ value: "all", label: "All levels" } as const, ...LEVEL_OPTIONS];

function TopTen({ spawn }: { spawn: Spawn }): ReactNode {
  const [level, setLevel] = useState<Level | "all">("all");
  const member = useViewer()?.guest === false;
  const board = boardOf(level === "all" ? null : level, spawn);
  return (
    <section aria-label="Top ten" className="grid min-w-0 grid-cols-1 gap-3 text-sm">
      <h2 className="flex items-center gap-2 text-2xl">
        Top ten <span className="tag font-sans tracking-normal">{SPAWNS[spawn].name}</span>
      </h2>
      <Choice label="Scores on" options={TABLES} value={level} onChange={setLevel} />
      <Leaders
        board={board}
        limit={10}
        empty={`No scores yet. ${member ? "Finish" : "With an account, finish"} a game to take first place.`}
      />
    </section>
  );
}

export default function Menu(): ReactNode {
  const viewer = useViewer();
  const router = useRouter();
  const hydrated = useHydrated();
  const asPlayer = useAsPlayer();
  const { client } = trpc.useUtils();
  const [rules, setRules] = useStored("2048-rules", FIRST_RULES);
  const [practice, setPractice] = useState(false);
  const { start, pending } = useStartSolo();
  const load = trpc.save.load.useMutation({
    onSuccess: ({ id }) => router.push(`/matches/${id}`),
    meta: { showsItsError: true },
  });
  const { data: slot } = trpc.save.get.useQuery({ mode }, { enabled: viewer !== null });
  const saved = slot && !slot.ended ? slot : null;
  const exporting = useMutation({
    async mutationFn(id: string) {
      const { seats, view } = await client.match.get.query({ id });
      await exportSave(seats[0].name, view as SoloView);
    },
  });

  return (
    <div className="grid items-start gap-8 md:grid-cols-[24rem_1fr]">
      <fieldset
        disabled={!hydrated || pending || load.isPending}
        aria-label="Menu"
        className="card grid min-w-0 grid-cols-2 gap-2.5 p-4 sm:p-5"
      >
        <div className="col-span-2 mb-1 grid gap-3 text-sm">
          <RulesChoice value={rules} onChange={setRules} />
          <Toggle
            label="Practice"
            hint="With undo and hints, and unranked."
            checked={practice}
            onChange={setPractice}
          />
        </div>
        <button className="button primary min-h-12 text-lg" onClick={() => start(mode, { ...rules, practice })}>
          New game
        </button>
        <button className="button min-h-12 text-lg" onClick={() => asPlayer(() => load.mutate({ mode }))}>
          Load game
        </button>
        <Link href="/games/2048/how-to-play" className="button min-h-12 text-lg">
          Instructions
        </Link>
        <Link href="/" className="button min-h-12 text-lg">
          Quit
        </Link>
        <p role="status" className="col-span-2 min-h-5 text-center text-sm text-soft">
          {load.error ? (
            <b className="text-danger">{messageOf(load.error)}</b>
          ) : saved ? (
            `Saved: ${saved.summary}, score ${formatNumber(saved.score)}`
          ) : (
            "You can keep one saved game."
          )}
        </p>
        <Link href="/games/2048/import" className="button action">
          <Upload aria-hidden /> Import a save
        </Link>
        <button className="button action" disabled={!saved} onClick={() => saved && exporting.mutate(saved.id)}>
          <Download aria-hidden /> Export your save
        </button>
        <button className="button action col-span-2" onClick={() => start(mode, { ...rules, watch: true })}>
          <Bot aria-hidden /> Watch the engine play
        </button>
      </fieldset>
      <div className="grid min-w-0 grid-cols-1 gap-6">
        {slot !== undefined && <UnfinishedOfGame game="2048" except={saved?.id} />}
        <TopTen spawn={rules.spawn} />
      </div>
    </div>
  );
}
