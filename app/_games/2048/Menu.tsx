import { keepPreviousData } from "@tanstack/react-query";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { LEVEL_IDS, boardOf, levelTitle, type Level } from "@/games/2048/levels";
import { Choice } from "../../_components/Choice";
import { RankingTable } from "../../_components/RankingTable";
import { useHydrated } from "../../_lib/browser";
import { formatNumber } from "../../_lib/format";
import { signInPath } from "../../_lib/paths";
import { messageOf, trpc } from "../../_lib/trpc";
import { useViewer } from "../../_lib/viewer";

const mode = "2048-solo";

const LEVEL_OPTIONS = LEVEL_IDS.map((level) => ({ value: level, label: levelTitle(level) }));

const BOARDS = [
  { value: "2048", label: "All levels" },
  ...LEVEL_OPTIONS.map(({ value, label }) => ({ value: boardOf(value, "twos"), label })),
];

function TopTen(): ReactNode {
  const [board, setBoard] = useState(BOARDS[0].value);
  const { data: page, error } = trpc.ranking.list.useQuery({ board }, { placeholderData: keepPreviousData });
  return (
    <section aria-label="Top ten" className="grid min-w-0 grid-cols-1 gap-3 text-sm">
      <h2 className="text-2xl">Top ten</h2>
      <Choice label="Scores on" options={BOARDS} value={board} onChange={setBoard} />
      {error && (
        <p role="alert" className="text-danger">
          {messageOf(error)}
        </p>
      )}
      {page && <RankingTable page={page} empty="No scores yet. Finish a game to take first place." />}
    </section>
  );
}

export default function Menu(): ReactNode {
  const viewer = useViewer();
  const router = useRouter();
  const hydrated = useHydrated();
  const [level, setLevel] = useState<Level>("medium");
  const open = { onSuccess: ({ id }: { id: string }) => router.push(`/matches/${id}`) };
  const start = trpc.match.start.useMutation(open);
  const load = trpc.save.load.useMutation({ ...open, meta: { showsItsError: true } });
  const { data: saved } = trpc.save.get.useQuery({ mode }, { enabled: viewer !== null });
  const signedIn = (action: () => void) => () => (viewer ? action() : router.push(signInPath("/games/2048")));

  return (
    <div className="grid items-start gap-8 md:grid-cols-[24rem_1fr]">
      <fieldset
        disabled={!hydrated || start.isPending || load.isPending}
        aria-label="Menu"
        className="card grid min-w-0 gap-2.5 p-4 sm:p-5"
      >
        <div className="mb-2 text-sm">
          <Choice label="Level" options={LEVEL_OPTIONS} value={level} onChange={setLevel} />
        </div>
        <button
          className="button primary min-h-12 text-lg"
          onClick={signedIn(() => start.mutate({ mode, options: { level } }))}
        >
          New game
        </button>
        <button className="button min-h-12 text-lg" onClick={signedIn(() => load.mutate({ mode }))}>
          Load game
        </button>
        <Link href="/games/2048/how-to-play" className="button min-h-12 text-lg">
          Instructions
        </Link>
        <Link href="/" className="button min-h-12 text-lg">
          Quit
        </Link>
        <p role="status" className="mt-1 min-h-5 text-center text-sm text-soft">
          {load.error ? (
            <b className="text-danger">{messageOf(load.error)}</b>
          ) : saved && !saved.ended ? (
            `Saved: ${saved.summary}, score ${formatNumber(saved.score)}`
          ) : (
            "You can keep one saved game."
          )}
        </p>
      </fieldset>
      <TopTen />
    </div>
  );
}
