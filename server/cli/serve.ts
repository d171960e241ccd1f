import { startSite, type Site } from "../main";
import { readSettings, type Flags, type Settings } from "../settings";

function banner({ url, sharedUrls }: Site, { databaseUrl, dataDir }: Settings): string {
  // npm names the script that it runs.
  const script = process.env.npm_lifecycle_event;
  const command = script === "start" ? "npm start --" : script === "dev" ? "npm run dev --" : "parlor";
  return [
    "",
    `Parlor is ready at ${url}`,
    databaseUrl ? "Your data is in the PostgreSQL database at DATABASE_URL" : `Your data is in ${dataDir}`,
    sharedUrls.length > 0
      ? `Phones and other computers can open ${sharedUrls.join(" or ")}`
      : `To let phones on your network join, start it with: ${command} --host 0.0.0.0`,
    "Press Ctrl-C to stop.",
  ].join("\n");
}

export async function serve(flags: Flags): Promise<void> {
  const settings = readSettings(process.env, flags);
  const site = await startSite(settings, (name) => console.log(`${name}…`));
  // npm passes on the Ctrl-C that this process has already had, so a second signal must be harmless.
  const stopped = new Promise((resolve) =>
    ["SIGINT", "SIGTERM", "SIGHUP"].forEach((signal) => process.on(signal, resolve)),
  );
  console.log(banner(site, settings));
  await stopped;
  await site.close();
}
