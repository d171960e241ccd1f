import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

/** The type of each, by its path, from the release's own router. */
function procedures(release) {
  const router = readdirSync(join(release, "server"), { recursive: true })
    .map((file) => join(release, "server", file))
    .find((file) => file.endsWith(".ts") && readFileSync(file, "utf8").includes("export const appRouter"));
  const contents = `import { appRouter } from ${JSON.stringify(router)};
    const all = Object.entries(appRouter._def.procedures);
    console.log(JSON.stringify(Object.fromEntries(all.map(([path, { _def }]) => [path, _def.type]))));`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: release },
    tsconfig: join(release, "tsconfig.json"),
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    write: false,
  });
  const input = outputFiles[0].text;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { cwd: release, input }));
}

/** Each command alone, and with each of its flags, from `--help`. */
function commands(command, words = []) {
  const help = String(execFileSync(process.execPath, [command, ...words, "--help"]));
  const below = [...(help.split("Commands:")[1] ?? "").matchAll(/^ {2}(?!help)([a-z-]+)/gm)];
  if (below.length > 0) return below.flatMap(([, word]) => commands(command, [...words, word]));
  const flags = [...help.matchAll(/^ {2}(--[a-z-]+)/gm)];
  return [words, ...flags.map(([, flag]) => [...words, flag])].map((line) => line.join(" "));
}

/** From the first column of the manual's table. The two that name the database are given by the test itself. */
function settings(release) {
  const manual = readdirSync(join(release, "docs"), { recursive: true })
    .filter((file) => file.endsWith(".md"))
    .map((file) => readFileSync(join(release, "docs", file), "utf8"))
    .join("\n");
  const names = (manual.match(/^\| `[A-Z][A-Z_]{3,}`[^|]*/gm) ?? []).flatMap((cell) => cell.match(/[A-Z_]+/g));
  return names.filter((name) => !["DATABASE_URL", "PARLOR_DATA_DIR"].includes(name));
}

function routes(release) {
  const built = JSON.parse(readFileSync(join(release, ".next", "app-path-routes-manifest.json"), "utf8"));
  const files = readdirSync(join(release, "public")).map((file) => `/${file}`);
  return [...Object.values(built).filter((route) => !route.startsWith("/_")), ...files];
}

export function offeredBy(release, command) {
  return {
    procedures: procedures(release),
    commands: commands(command),
    settings: settings(release),
    routes: routes(release),
  };
}

export function tablesOf(release) {
  const folder = join(release, "db", "migrations");
  return readdirSync(folder)
    .filter((file) => file.endsWith(".sql"))
    .flatMap((file) => [...readFileSync(join(folder, file), "utf8").matchAll(/CREATE TABLE "(\w+)"/g)])
    .map(([, table]) => table);
}
