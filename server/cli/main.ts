import { Command } from "commander";
import type { Flags } from "../settings";
import { addSnakesCommands } from "./snakes";

// A command loads its code only when it runs, so that the small ones start at once.
const program = new Command("parlor").description("A game site you host yourself.");

program
  .command("serve", { isDefault: true })
  .description("run the site")
  .option("--port <number>", "the port to listen on (default: PORT, or 3000)")
  .option(
    "--host <address>",
    "the address to listen on; 0.0.0.0 lets other devices in (default: PARLOR_HOST, or 127.0.0.1)",
  )
  .action(async (flags: Flags) => (await import("./serve")).serve(flags));

addSnakesCommands(program);

// A reader that has had enough, as `head` does, is no error.
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => process.exit(code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(process.env.LOG_LEVEL === "debug" || !(error instanceof Error) ? error : `parlor: ${error.message}`);
  process.exitCode = 1;
}
process.stdout.write("", () => process.exit());
