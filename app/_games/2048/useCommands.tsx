import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { isStuck } from "@/games/2048/board";
import type { SoloView } from "@/games/2048/solo";
import { formatNumber } from "../../_lib/format";
import { trpc, type Outputs } from "../../_lib/trpc";
import type { Session } from "../../_lib/useMatch";
import { useViewer } from "../../_lib/viewer";
import { Confirm } from "../../_ui/Confirm";

export interface Commands {
  /** With `watch`, the engine plays the fresh game. */
  reset: (watch: boolean) => void;
  save: () => void;
  end: () => void;
  playAgain: (watch: boolean) => void;
  /** A command is under way or is asking, so moves must wait. */
  busy: boolean;
  question: ReactNode;
}

type Question =
  { type: "reset"; watch: boolean } | { type: "end" } | { type: "replace"; saved: NonNullable<Outputs["save"]["get"]> };

function fateOfScore({ match, view }: Pick<Session<SoloView>, "match" | "view">, guest: boolean): string {
  if (match.unranked) return "It is unranked, so its score is not entered. You can review it afterwards.";
  if (view.moves === 0) return "You have made no move, so no score is entered.";
  const fate = guest ? "is kept, but enters the rankings only if you create an account" : "is entered in the rankings";
  return `Your score of ${formatNumber(view.score)} ${fate}.`;
}

/** What a player can do to a solo game apart from moving. Each waits for the moves already made. */
export function useCommands(session: Pick<Session<SoloView>, "match" | "view" | "drained" | "refresh">): Commands {
  const { match, view, drained, refresh } = session;
  const { id, mode, game } = match;
  const { client } = trpc.useUtils();
  const router = useRouter();
  const guest = useViewer()?.guest ?? false;
  const [question, setQuestion] = useState<Question | null>(null);
  const slot = trpc.save.get.useQuery({ mode }, { enabled: question?.type === "reset" });
  const command = useMutation({
    async mutationFn(task: () => Promise<string | void>) {
      await drained();
      return (await task()) ?? null;
    },
    onSuccess: (path) => path && router.replace(path),
  });

  // Not the match's own options, which may hold a position to begin from.
  const options = { level: view.level, spawn: view.spawn, practice: view.practice };
  const restart = (watch: boolean): void =>
    command.mutate(
      async () => `/matches/${(await client.match.restart.mutate({ id, options: { ...options, watch } })).id}`,
    );
  const end = (): void => command.mutate(() => client.match.resign.mutate({ id }).then(refresh));
  const save = (replace?: string): void =>
    command.mutate(async () => {
      // A daily takes no save slot: it waits on the game's page.
      if (match.daily) return `/games/${game}`;
      const saved = await client.save.get.query({ mode });
      if (saved && !saved.ended && saved.id !== id && saved.id !== replace)
        return setQuestion({ type: "replace", saved });
      await client.save.put.mutate({ id, replace });
      return `/games/${game}`;
    });

  const onClose = (): void => setQuestion(null);
  function ask(asked: Question): ReactNode {
    switch (asked.type) {
      case "reset":
        return (
          <Confirm title="Reset the board?" yes="Reset" onYes={() => restart(asked.watch)} onClose={onClose}>
            You get a fresh board of the same size. This game closes with no score and no loss.
            {slot.data?.id === id && " It is your saved game."}
          </Confirm>
        );
      case "end":
        return (
          <Confirm title="End this game?" yes="End game" onYes={end} onClose={onClose}>
            {fateOfScore(session, guest)}
            {match.daily && " It is your one try at this daily board."}
          </Confirm>
        );
      case "replace":
        return (
          <Confirm
            title="Replace your saved game?"
            yes="Replace it"
            onYes={() => save(asked.saved.id)}
            onClose={onClose}
          >
            You have one saved game: {asked.saved.summary}, with a score of {formatNumber(asked.saved.score)}. It closes
            if you save this one.
          </Confirm>
        );
    }
  }

  return {
    reset: (watch) => setQuestion({ type: "reset", watch }),
    end: () => (isStuck(view.cells) ? end() : setQuestion({ type: "end" })),
    save: () => save(),
    playAgain: restart,
    busy: question !== null || command.isPending || Boolean(command.data),
    question: question && ask(question),
  };
}
