import { accept, type Result } from "@/games/contract";
import { draws } from "@/games/random";
import { analyze, type Analysis } from "@/games/snakes/analysis/analyze";
import type { Board } from "@/games/snakes/board";
import { checkBoard, MOST_ROLLS } from "@/games/snakes/faults";
import type { Rules } from "@/games/snakes/house";
import { surprise, type BoardRequest } from "@/games/snakes/surprise";
import type { Phrase } from "@/messages/phrase";

export interface Study extends Analysis {
  /** Why a board that can be studied cannot be played. */
  unplayable: Phrase | null;
}

const JOBS = {
  study({ board, rules, players }: { board: Board; rules: Rules; players: number }): Result<Study> {
    const playable = checkBoard(board, rules, MOST_ROLLS.play);
    const checked = playable.ok ? playable : checkBoard(board, rules, MOST_ROLLS.analysis);
    if (!checked.ok) return checked;
    return accept({ ...analyze(checked.value, players), unplayable: playable.ok ? null : playable.refusal.phrase });
  },
  surprise: (request: BoardRequest) => surprise(request, draws("00", "surprise", Math.random())),
};

export type Jobs = typeof JOBS;

addEventListener("message", ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) =>
  postMessage(JOBS[data.job](data.input)),
);
