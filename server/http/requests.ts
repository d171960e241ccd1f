import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { appRouter } from "../routers/app";
import type { Runtime } from "../runtime";
import { API_PATH, createContext, logFailure, MOST_BYTES, MOST_CALLS_PER_BATCH } from "./api";
import { isOwnOrigin, settleForwarded } from "./forwarded";

export function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" });
  response.end(`${text}\n`);
}

/** tRPC measures its own bodies, but next-auth would read one of any size. */
function hasSmallBody({ headers }: IncomingMessage): boolean {
  return headers["transfer-encoding"] === undefined ? Number(headers["content-length"] ?? 0) <= MOST_BYTES : false;
}

/** Sends each request to the health check, to tRPC or to the pages. */
export function routeRequests(runtime: Runtime, pages: RequestListener): RequestListener {
  const api = createHTTPHandler({
    router: appRouter,
    basePath: `${API_PATH}/`,
    maxBodySize: MOST_BYTES,
    maxBatchSize: MOST_CALLS_PER_BATCH,
    createContext: ({ req }) => createContext(runtime, req.headers),
    responseMeta: () => ({ headers: { "cache-control": "no-store" } }),
    onError: (failure) => logFailure(runtime, failure),
  });

  return (request, response) => {
    settleForwarded(request, runtime.settings);
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("x-frame-options", "DENY");
    response.setHeader("referrer-policy", "same-origin");
    const [path] = (request.url ?? "/").split("?");
    const changes = request.method !== "GET" && request.method !== "HEAD";

    if (path === "/healthz") {
      runtime.clock.now().then(
        () => answer(response, 200, "ok"),
        () => answer(response, 503, "The database does not answer."),
      );
    } else if (changes && !isOwnOrigin(runtime.settings, request.headers)) {
      answer(
        response,
        403,
        "This request came from another site. Behind a proxy, set NEXTAUTH_URL or PARLOR_TRUST_PROXY.",
      );
    } else if (path.startsWith(`${API_PATH}/`)) {
      api(request, response);
    } else if (hasSmallBody(request)) {
      pages(request, response);
    } else {
      answer(response, 413, `A request must state its length, which is at most ${MOST_BYTES} bytes.`);
    }
  };
}
