import { Plus, X } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { SEATS } from "@/games/snakes/board";
import type { SnakesOptions } from "@/games/snakes/options";
import { useHydrated } from "../../_lib/browser";
import { messageOf, trpc } from "../../_lib/trpc";
import { useStored } from "../../_lib/useStored";
import { useAsPlayer } from "../../_lib/viewer";
import { Token } from "../../_players/Token";
import { Problem } from "../../_ui/Problem";
import Options from "./Options";
import { lobbyPath } from "./paths";

const unnamed = (seat: number): string => `Player ${seat + 1}`;

export function PassAndPlay(): ReactNode {
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const hydrated = useHydrated();
  const list = useRef<HTMLOListElement>(null);
  const [names, setNames] = useStored("snakes-players", ["", ""]);
  const [options, setOptions] = useState<Partial<SnakesOptions>>({});
  const [opened, setOpened] = useState(false);
  const create = trpc.lobby.create.useMutation({
    meta: { showsItsError: true },
    onSuccess: ({ id }) => router.push(`/lobbies/${id}`),
  });

  function seat(changed: string[]): void {
    flushSync(() => setNames(changed));
    list.current?.querySelector<HTMLInputElement>("li:last-child input")?.focus();
  }

  function start(): void {
    const typed = names.map((name, index) => name.trim() || unnamed(index));
    create.mutate({ mode: "snakes", seats: typed.length, names: typed, options, visibility: "link" });
  }

  return (
    <form
      aria-label="Pass and play"
      className="card p-4 sm:p-5"
      onSubmit={(event) => {
        event.preventDefault();
        asPlayer(start);
      }}
    >
      <fieldset disabled={!hydrated} className="grid min-w-0 grid-cols-1 gap-3">
        <h2 className="text-2xl">Pass and play</h2>
        <p className="-mt-1 text-sm text-soft">Everyone on this device, taking turns. The match is unranked.</p>
        <ol ref={list} className="grid gap-2">
          {names.map((name, index) => (
            <li key={index} className="flex items-center gap-2">
              <Token seat={index} className="size-5" />
              <input
                aria-label={`Name of player ${index + 1}`}
                placeholder={unnamed(index)}
                className="field"
                maxLength={32}
                dir="auto"
                autoComplete="off"
                value={name}
                onChange={({ target }) => setNames(names.with(index, target.value))}
              />
              {names.length > SEATS.min && (
                <button
                  type="button"
                  aria-label={`Remove player ${index + 1}`}
                  className="button px-2.5"
                  onClick={() => seat(names.toSpliced(index, 1))}
                >
                  <X aria-hidden />
                </button>
              )}
            </li>
          ))}
        </ol>
        <div className="flex flex-wrap items-center justify-between gap-2 text-sm">
          <button
            type="button"
            className="button"
            disabled={names.length === SEATS.max}
            onClick={() => seat([...names, ""])}
          >
            <Plus aria-hidden /> Add a player
          </button>
          <Link href={lobbyPath(options, true, names)} prefetch={false} className="link">
            Add bots or faraway friends
          </Link>
        </div>
        <details onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
          <summary className="cursor-pointer py-1.5 font-semibold">Board and house rules</summary>
          <div className="grid grid-cols-1 gap-4 pt-2">
            {opened && <Options value={options} onChange={setOptions} oneDevice />}
          </div>
        </details>
        <Problem>{create.error && messageOf(create.error)}</Problem>
        <button className="button primary min-h-12 text-lg" disabled={create.isPending || create.isSuccess}>
          Start
        </button>
      </fieldset>
    </form>
  );
}
