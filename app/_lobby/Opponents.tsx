import type { ReactNode } from "react";
import type { BotLevel } from "@/games/contract";
import type { ModeFacts } from "../_lib/modes";
import { Choice, countsOf } from "../_ui/Choice";
import { Field } from "../_ui/Field";
import { BOT_CHOICES } from "./bots";

/** Who fills the seats of a new lobby. */
export interface Company {
  seats: number;
  kind: "people" | "bots" | "local";
  level: BotLevel;
  /** By seat, for pass-and-play. */
  names: string[];
  /** In pass-and-play, bots take the seats that have no name. */
  botsInBlanks: boolean;
  visibility: "public" | "link";
}

const VISIBILITIES = [
  { value: "public", label: "Anyone" },
  { value: "link", label: "Only by link" },
] as const;

const BLANKS = [
  { value: false, label: "Friends online" },
  { value: true, label: "Bots" },
];

const typedNames = ({ names, seats }: Pick<Company, "names" | "seats">): string[] =>
  names.slice(0, seats).filter((name) => name?.trim());

export function requestOf({
  seats,
  kind,
  level,
  names,
  botsInBlanks,
  visibility,
}: Company): Pick<Company, "seats" | "visibility"> & { names?: string[]; bots?: BotLevel[] } {
  if (kind === "bots") return { seats, visibility, bots: Array<BotLevel>(seats - 1).fill(level) };
  if (kind === "people") return { seats, visibility };
  const typed = typedNames({ names, seats });
  const bots = Array<BotLevel>(botsInBlanks ? seats - typed.length : 0).fill(level);
  // The names of a family are nobody else's business.
  return { seats, visibility: "link", names: typed, bots };
}

export function Opponents({
  mode,
  value,
  onChange,
}: {
  mode: ModeFacts;
  value: Company;
  onChange: (value: Company) => void;
}): ReactNode {
  const set =
    <Key extends keyof Company>(key: Key) =>
    (chosen: Company[Key]) =>
      onChange({ ...value, [key]: chosen });
  const kinds: { value: Company["kind"]; label: string }[] = [
    { value: "people", label: "People online" },
    ...(mode.bots ? [{ value: "bots", label: "Bots" } as const] : []),
    ...(mode.passAndPlay ? [{ value: "local", label: "Pass and play" } as const] : []),
  ];
  const hints = {
    people: undefined,
    bots: "A match with a bot is unranked.",
    local: "Those named here play on this device, unranked. Leave a seat blank for a bot or a friend online.",
  };
  const offersBots = value.kind === "local" && mode.bots && typedNames(value).length < value.seats;
  const withBots = value.kind === "bots" || (offersBots && value.botsInBlanks);
  return (
    <>
      <Choice label="Players" options={countsOf(mode.seats)} value={value.seats} onChange={set("seats")} />
      {kinds.length > 1 && (
        <Choice label="Play with" hint={hints[value.kind]} options={kinds} value={value.kind} onChange={set("kind")} />
      )}
      {value.kind === "local" && (
        <div className="grid gap-3 sm:grid-cols-2">
          {Array.from({ length: value.seats }, (_, seat) => (
            <Field
              key={seat}
              label={`Player ${seat + 1}`}
              dir="auto"
              maxLength={32}
              autoComplete="off"
              required={seat === 0}
              value={value.names[seat] ?? ""}
              onChange={({ target }) => set("names")(Object.assign([...value.names], { [seat]: target.value }))}
            />
          ))}
        </div>
      )}
      {offersBots && (
        <Choice
          label="Blank seats are for"
          options={BLANKS}
          value={value.botsInBlanks}
          onChange={set("botsInBlanks")}
        />
      )}
      {withBots && !mode.botsAlike && (
        <Choice label="Strength" options={BOT_CHOICES} value={value.level} onChange={set("level")} />
      )}
      {value.kind === "people" && (
        <Choice label="Who can join" options={VISIBILITIES} value={value.visibility} onChange={set("visibility")} />
      )}
    </>
  );
}
