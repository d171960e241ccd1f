import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { appRouter } from "../routers/app";
import type { Runtime } from "../runtime";
import { answer, answerWithWait, verdictOn } from "./answers";
import { API_PATH, createContext, MOST_BYTES, MOST_CALLS_PER_BATCH, noteFailure } from "./api";
import { addressOf, isOwnOrigin, settleForwarded } from "./forwarded";
import { setSafetyHeaders } from "./headers";
import { serveMetrics } from "./metrics";

export const HEALTH_PATH = "/healthz";

/** tRPC measures its own bodies, but next-auth would read one of any size. */
function hasSmallBody({ headers }: IncomingMessage): boolean {
  return headers["transfer-encoding"] === undefined ? Number(headers["content-length"] ?? 0) <= MOST_BYTES : false;
}

/** Sends each request to the health check, the metrics, tRPC or the pages. */
export function routeRequests(runtime: Runtime, pages: RequestListener): RequestListener {
  const { settings, clock, limits } = runtime;
  const metrics = serveMetrics(runtime);
  const api = createHTTPHandler({
    router: appRouter,
    basePath: `${API_PATH}/`,
    maxBodySize: MOST_BYTES,
    maxBatchSize: MOST_CALLS_PER_BATCH,
    createContext: ({ req }) => createContext(runtime, req.headers),
    responseMeta: () => ({ headers: { "cache-control": "no-store" } }),
    onError: (failure) => noteFailure(runtime, failure),
  });

  /** Every page reads the database, and one that failed halfway could only say "500". */
  async function page(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      await limits.spend("page", addressOf(request.headers));
      await clock.check();
      pages(request, response);
    } catch (error) {
      answerWithWait(response, ...verdictOn(runtime, error));
    }
  }

  return (request, response) => {
    settleForwarded(request, settings);
    setSafetyHeaders(request, response, settings);
    const [path] = (request.url ?? "/").split("?");
    const changes = request.method !== "GET" && request.method !== "HEAD";

    if (path === HEALTH_PATH) {
      clock.check().then(
        () => answer(response, 200, "ok"),
        () => answer(response, 503, "The database does not answer."),
      );
    } else if (path === "/metrics") {
      metrics(request, response);
    } else if (changes && !isOwnOrigin(settings, request.headers)) {
      answer(
        response,
        403,
        "This request came from another site. Behind a proxy, set NEXTAUTH_URL or PARLOR_TRUST_PROXY.",
      );
    } else if (path.startsWith(`${API_PATH}/`)) {
      api(request, response);
    } else if (!hasSmallBody(request)) {
      answer(response, 413, `A request must state its length, which is at most ${MOST_BYTES} bytes.`);
    } else if (path.startsWith("/_next/static/")) {
      pages(request, response);
    } else {
      void page(request, response);
    }
  };
}
