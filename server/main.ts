import { createServer, type RequestListener } from "node:http";
import { startChores } from "./chores";
import { API_PATH } from "./http/api";
import { handOver } from "./http/handover";
import { listen, type Addresses } from "./http/listen";
import { startPages } from "./http/pages";
import { answer, routeRequests } from "./http/requests";
import { serveSockets } from "./http/sockets";
import { keepDataFolder } from "./operator/keep";
import { createRuntime } from "./runtime";
import type { Settings } from "./settings";

export interface Site extends Addresses {
  close(): Promise<void>;
}

/** Builds the runtime and serves the pages, tRPC and the WebSocket on one port. `step` hears of each slow step. */
export async function startSite(settings: Settings, step: (name: string) => void): Promise<Site> {
  // The port is taken first, so that a busy one is reported at once.
  let handle: RequestListener = (_, response) => answer(response, 503, "Parlor is starting. Try again in a moment.");
  const server = createServer((request, response) => handle(request, response));
  const addresses = await listen(server, settings);

  step("Loading the pages");
  const pages = await startPages(settings, addresses.port);
  // Last, since from here on the site counts as up and match clocks run.
  step(settings.databaseUrl ? "Connecting to PostgreSQL" : "Opening the database");
  const runtime = await createRuntime(settings);
  const stopKeeping = await keepDataFolder(runtime);
  handOver(runtime, addresses.sharedUrls);
  const stopChores = startChores(runtime);
  const sockets = serveSockets(runtime);

  handle = routeRequests(runtime, pages.handle);
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    const [path] = (request.url ?? "").split("?");
    if (path === API_PATH) sockets.upgrade(request, socket, head);
    else if (path.startsWith("/_next/")) pages.upgrade(request, socket, head);
    else socket.destroy();
  });

  return {
    ...addresses,
    async close() {
      server.close();
      server.closeAllConnections();
      await sockets.close();
      await stopChores();
      await stopKeeping();
      await runtime.close();
      await pages.close();
    },
  };
}
