import { Command } from "commander";
import type { Flags } from "../settings";
import { serve } from "./serve";

const program = new Command("parlor").description("A game site you host yourself.");

program
  .command("serve", { isDefault: true })
  .description("run the site")
  .option("--port <number>", "the port to listen on (default: PORT, or 3000)")
  .option(
    "--host <address>",
    "the address to listen on; 0.0.0.0 lets other devices in (default: PARLOR_HOST, or 127.0.0.1)",
  )
  .action((flags: Flags) => serve(flags));

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  console.error(process.env.LOG_LEVEL === "debug" || !(error instanceof Error) ? error : `parlor: ${error.message}`);
  process.exit(1);
}
