import type { ReactNode } from "react";
import type { Review as Findings, Swing } from "@/games/snakes/analysis/review";
import { isolated } from "../../../_lib/format";
import type { Snapshot } from "../../../_lib/useMatch";
import { useReview } from "../../../_lib/useReview";
import { seatColor } from "../../../_players/Token";
import { Chart } from "../../../_ui/Chart";
import { Dialog } from "../../../_ui/Dialog";
import { percent, rollSentence } from "../words";

interface Props {
  match: Snapshot;
  names: string[];
  sendBack: boolean;
  onClose: () => void;
}

function Luck({ title, swing, names }: { title: string; swing: Swing | null; names: string[] }): ReactNode {
  return (
    <section aria-label={title} className="rounded-lg bg-well/60 px-3 py-2 text-sm">
      <h3 className="font-bold">{title}</h3>
      {swing ? (
        <p className="wrap-anywhere">
          On roll {swing.number}, {rollSentence(swing.roll, names.map(isolated))} Their chance went from{" "}
          <b>{percent(swing.before)}</b> to <b>{percent(swing.after)}</b>.
        </p>
      ) : (
        <p>The match ended before there was one.</p>
      )}
    </section>
  );
}

function Story({ review, names, sendBack }: { review: Findings; names: string[]; sendBack: boolean }): ReactNode {
  const { chances, rolls, estimate, luckiest, unluckiest } = review;
  const cause = sendBack ? "rivals could be sent back" : "exact figures would take too long on this board";
  return (
    <div className="grid grid-cols-1 gap-3">
      <p className="text-sm text-soft">
        {rolls
          ? "Each player’s chance to win. The game was long, so only a sample of its rolls was examined."
          : "Each player’s chance to win after every roll."}{" "}
        {estimate ? `These are estimates, since ${cause}.` : "These figures are exact."}
      </p>
      <Chart
        label="Each player’s chance to win, roll by roll"
        data={chances.map((bySeat, index) => ({
          roll: rolls?.[index] ?? index,
          ...Object.fromEntries(bySeat.map((chance, seat) => [`seat${seat}`, chance])),
        }))}
        x="roll"
        series={names.map((name, seat) => ({ key: `seat${seat}`, name, color: seatColor(seat) }))}
        formatX={(roll) => `Roll ${roll}`}
        formatY={(chance) => percent(chance)}
        domain={[0, 1]}
        marks={[luckiest, unluckiest].flatMap((swing) => swing?.number ?? [])}
      />
      <Luck title="Luckiest roll" swing={luckiest} names={names} />
      <Luck title="Unluckiest roll" swing={unluckiest} names={names} />
    </div>
  );
}

export default function Review({ match, names, sendBack, onClose }: Props): ReactNode {
  // The review is the same for every seat.
  const { progress, review, error } = useReview<Findings>(match.id, 0);
  return (
    <Dialog title="How the luck ran" onClose={onClose}>
      {review ? (
        <Story review={review} names={names} sendBack={sendBack} />
      ) : (
        <div className="grid h-96 place-content-center gap-2 text-center">
          <p role="status">{error ?? "Working out the chances…"}</p>
          {!error && <progress aria-label="Progress" className="w-56" value={progress} />}
        </div>
      )}
    </Dialog>
  );
}
