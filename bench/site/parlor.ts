import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { solve } from "../../games/sudoku/engine/solve";
import type { Update } from "../../server/core/matches/queries/read";
import { startServer, takeTurns, type Contender, type Table } from "./contender";
import { connect, guestDoor } from "./line";
import { BOARD, MOVES_PER_MATCH } from "./peers/game";

interface Game {
  mode: string;
  options: object;
  movesPerMatch: number;
  /** From the first view, the action for each count of moves made. */
  script(view: unknown): (made: number) => object;
}

export const SNAKES: Game = {
  mode: "snakes",
  options: { board: BOARD, turnSeconds: 600 },
  movesPerMatch: MOVES_PER_MATCH,
  script: () => () => ({ type: "roll" }),
};

export const SUDOKU: Game = {
  mode: "sudoku-turns",
  options: { turnSeconds: 600 },
  movesPerMatch: 36,
  script(view) {
    const { cells } = view as { cells: number[] };
    const { solution } = solve(cells);
    const empty = cells.flatMap((digit, cell) => (digit === 0 ? [cell] : []));
    return (made) => ({ type: "place", cell: empty[made], digit: solution?.[empty[made]] });
  },
};

export async function openTable(port: number, cookies: string[], { mode, options, script }: Game): Promise<Table> {
  const lines = await Promise.all(cookies.map((cookie) => connect(port, cookie)));
  const lobby = await lines[0].call<{ id: string }>("mutation", "lobby.create", { mode, options, seats: 2 });
  await lines[1].call("mutation", "lobby.join", lobby);
  const { matchId: id } = await lines[0].call<{ matchId: string }>("query", "lobby.get", lobby);

  let actionAt: ReturnType<Game["script"]>;
  const { move, hear } = takeTurns((seat, made) => {
    void lines[seat].call("mutation", "match.act", { id, seat, seq: (made >> 1) + 1, action: actionAt(made) });
  });
  // All that a match's page subscribes to.
  for (const [seat, line] of lines.entries()) {
    const first = await line.subscribe<{ data: Update }>("match.watch", { id }, ({ data }) =>
      hear(seat, data.match.version),
    );
    actionAt = script(first.data.match.view);
    void line.subscribe("chat.watch", lobby);
    await Promise.all([
      line.subscribe("match.watchTable", { id }),
      line.subscribe("lobby.watch", lobby),
      line.subscribe("inbox.watch"),
    ]);
  }
  return {
    move,
    async close() {
      await lines[0].call("mutation", "match.resign", { id });
      for (const line of lines) line.close();
    },
  };
}

export function parlor(
  game: Game,
  database: "PostgreSQL" | "embedded",
  execArgv: string[] = [],
  otherBuild?: string,
): Contender {
  return {
    name: `Parlor ${game.mode}, ${database}${otherBuild ? ", other build" : ""}`,
    movesPerMatch: game.movesPerMatch,
    async start(url) {
      const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));
      const env = {
        PARLOR_RATE_LIMITS: "off",
        PARLOR_DATA_DIR: folder,
        DATABASE_URL: database === "embedded" ? "" : url,
      };
      const server = await startServer(otherBuild ?? "../../bin/parlor.js", env, execArgv);
      const newGuest = await guestDoor(server.port);
      const idle: string[][] = [];
      return {
        ...server,
        async open() {
          const cookies = idle.pop() ?? [await newGuest(), await newGuest()];
          const { move, close } = await openTable(server.port, cookies, game);
          return { move, close: () => close().then(() => void idle.push(cookies)) };
        },
        stop: () => server.stop().then(() => rmSync(folder, { recursive: true, force: true })),
      };
    },
  };
}
