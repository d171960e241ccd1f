import { InvalidArgumentError, Option, type Command } from "commander";
import { OVERSHOOT_IDS } from "@/games/snakes/house";
import type { Flags } from "./snakes-analyze";

function columns(text: string): string[] {
  const names = text.split(",").map((name) => name.trim());
  if (names.length % 2 === 1 || new Set(names).size < names.length)
    throw new InvalidArgumentError("Give two different columns, such as 2,3 or Start,End.");
  return names;
}

export function addSnakesCommands(program: Command): void {
  program
    .command("snakes")
    .description("work with Snakes & Ladders boards")
    .command("analyze")
    .description("print a board's exact figures for one die")
    .argument(
      "[file]",
      "a board as JSON, CSV, .xlsx or typed text, or one board a line as JSON (default: standard input)",
    )
    .addOption(
      new Option("--overshoot <rule>", "what a roll past the last square does (default: the file's, or stay)").choices(
        OVERSHOOT_IDS,
      ),
    )
    .option("--columns <from,to>", "the columns where a jump begins and ends, by heading or by number", columns)
    .option("--json", "print a line of JSON for each board")
    .action(async (file: string | undefined, flags: Flags) =>
      (await import("./snakes-analyze")).analyzeBoards(file, flags),
    );
}
