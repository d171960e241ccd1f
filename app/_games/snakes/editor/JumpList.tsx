import { Plus, X } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { BOARD_SIZES, type Jump, type Kind } from "@/games/snakes/board";
import { digitsOf, NUMBER_FIELD, NumberField } from "./NumberField";

interface Props {
  kind: Kind;
  jumps: Jump[];
  onChange: (jumps: Jump[]) => void;
}

const WORDS = {
  snakes: { title: "Snakes", one: "snake", ends: ["Head", "Tail"], arrow: "↓" },
  ladders: { title: "Ladders", one: "ladder", ends: ["Foot", "Top"], arrow: "↑" },
};

const ROW = "grid grid-cols-[auto_0.75rem_auto_auto] items-center justify-start gap-0.5 text-center";

export function JumpList({ kind, jumps, onChange }: Props): ReactNode {
  const { title, one, ends, arrow } = WORDS[kind];
  const [typed, setTyped] = useState(["", ""]);
  const form = useRef<HTMLFormElement>(null);
  const focusForm = (): void => form.current?.querySelector("input")?.focus({ preventScroll: true });

  const newEnd = (end: number): ReactNode => (
    <input
      {...NUMBER_FIELD}
      required
      aria-label={`${ends[end]} of a new ${one}`}
      placeholder={ends[end]}
      value={typed[end]}
      onChange={({ target }) => setTyped(typed.with(end, digitsOf(target.value)))}
    />
  );

  return (
    <section aria-label={title} className="grid content-start gap-1.5">
      <h3 className="font-semibold">
        {title} <span className="font-normal text-soft">{jumps.length}</span>
      </h3>
      <form
        ref={form}
        className={ROW}
        onSubmit={(event) => {
          event.preventDefault();
          onChange([[Number(typed[0]), Number(typed[1])], ...jumps]);
          setTyped(["", ""]);
          focusForm();
        }}
      >
        {newEnd(0)}
        <span aria-hidden>{arrow}</span>
        {newEnd(1)}
        <button
          aria-label={`Add the ${one}`}
          disabled={jumps.length >= BOARD_SIZES.max}
          className="button primary w-8 px-0"
        >
          <Plus aria-hidden />
        </button>
      </form>
      <ul className="grid gap-1.5">
        {jumps.map(([from, to], index) => (
          <li key={index} className={ROW}>
            <NumberField
              label={`${ends[0]} of the ${one} from ${from} to ${to}`}
              value={from}
              onCommit={(square) => onChange(jumps.with(index, [square, to]))}
            />
            <span aria-hidden>{arrow}</span>
            <NumberField
              label={`${ends[1]} of the ${one} from ${from} to ${to}`}
              value={to}
              onCommit={(square) => onChange(jumps.with(index, [from, square]))}
            />
            <button
              aria-label={`Remove the ${one} from ${from} to ${to}`}
              className="grid h-10 w-8 place-items-center rounded-lg text-soft"
              onClick={() => {
                onChange(jumps.toSpliced(index, 1));
                // Rows move up into the place of the one removed, so only the last takes its button with it.
                if (index === jumps.length - 1) form.current?.querySelector("button")?.focus({ preventScroll: true });
              }}
            >
              <X className="size-4" aria-hidden />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
