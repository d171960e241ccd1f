import clsx from "clsx";
import { Bot, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { BotLevel } from "@/games/contract";
import { trpc } from "../_lib/trpc";
import { PlayerLink } from "../_players/PlayerLink";
import { Token } from "../_players/Token";
import { Choice } from "../_ui/Choice";
import { Field } from "../_ui/Field";
import { FormButton } from "../_ui/FormButton";
import { BOT_CHOICES } from "./bots";
import type { Lobby } from "./useLobby";

const SMALL = "min-h-8 px-2 text-sm";

function AddBot({ id, alike }: { id: string; alike: boolean }): ReactNode {
  const { client } = trpc.useUtils();
  const [level, setLevel] = useState<BotLevel>("regular");
  return (
    <FormButton
      className={SMALL}
      label={
        <>
          <Bot aria-hidden /> Add a bot
        </>
      }
      title="Add a bot"
      submit="Add"
      onSubmit={() => client.lobby.addBot.mutate({ id, level })}
    >
      {!alike && <Choice label="Strength" options={BOT_CHOICES} value={level} onChange={setLevel} />}
      <p className="text-sm text-soft">A match with a bot is unranked.</p>
    </FormButton>
  );
}

function AddLocal({ id }: { id: string }): ReactNode {
  const { client } = trpc.useUtils();
  return (
    <FormButton<"name">
      className={SMALL}
      label="Same device"
      title="Share this device"
      submit="Add"
      onSubmit={({ name }) => client.lobby.addLocal.mutate({ id, name })}
    >
      <Field
        label="Name"
        name="name"
        hint="They take their turns here. The match is unranked."
        dir="auto"
        required
        autoFocus
        autoComplete="off"
      />
    </FormButton>
  );
}

export function Seats({ lobby }: { lobby: Lobby }): ReactNode {
  const { id, members, hosting, seated, takes, invited } = lobby;
  const remove = trpc.lobby.remove.useMutation();
  const open = lobby.status === "open" && !invited;
  return (
    <ol aria-label="Seats" className="grid grid-cols-1 gap-2 lg:grid-cols-2">
      {members.map(({ position, name, account, mine, local, connected }, seat) => (
        <li key={position} className="flex h-12 min-w-0 items-center gap-2 rounded-lg bg-well/60 pr-1 pl-3">
          <Token seat={seat} />
          <PlayerLink name={name} account={account} />
          {mine && <span className="tag">{local ? "This device" : "You"}</span>}
          {!mine && !connected && <span className="tag">Away</span>}
          {open && (mine ? local : hosting) && (
            <button
              aria-label={`Remove ${name}`}
              className="ml-auto rounded-lg p-2.5 text-soft"
              onClick={() => remove.mutate({ id, position })}
            >
              <X className="size-4" aria-hidden />
            </button>
          )}
        </li>
      ))}
      {Array.from({ length: lobby.seats - members.length }, (_, index) => (
        <li
          key={`empty-${index}`}
          className={clsx(
            "flex h-12 items-center gap-1.5 rounded-lg border border-dashed border-soft/50 pr-2 pl-3 text-soft",
            // On a phone they would push the invitation out of sight, and the line above counts them.
            index > 0 && "max-sm:hidden",
          )}
        >
          <span className="min-w-0 flex-1 truncate">{invited ? `Kept for ${invited.name}` : "Empty"}</span>
          {index === 0 && open && hosting && takes.bots && <AddBot id={id} alike={takes.botsAlike} />}
          {index === 0 && open && seated && takes.passAndPlay && <AddLocal id={id} />}
        </li>
      ))}
    </ol>
  );
}
