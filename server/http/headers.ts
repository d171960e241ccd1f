import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isSecure } from "@/server/base/forwarded";
import type { Settings } from "@/server/base/settings";

function contentPolicy({ github, google }: Settings, host: string): string {
  // React rebuilds the server's stack traces with `eval` in development.
  const evaluating = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  // Older browsers do not count a WebSocket as 'self'.
  const sockets = /^[\w.-]+(:\d+)?$/.test(host) ? ` ws://${host} wss://${host}` : "";
  const providers = [github, google].flatMap((provider) => (provider ? [new URL(provider.url).origin] : []));
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${randomBytes(16).toString("base64")}'${evaluating}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    `connect-src 'self'${sockets}`,
    ["form-action 'self'", ...providers].join(" "),
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function setSafetyHeaders({ headers }: IncomingMessage, response: ServerResponse, settings: Settings): void {
  const policy = contentPolicy(settings, String(headers["x-forwarded-host"]));
  // Next takes the nonce for its own scripts from the request.
  headers["content-security-policy"] = policy;
  response.setHeader("content-security-policy", policy);
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("x-frame-options", "DENY");
  response.setHeader("referrer-policy", "same-origin");
  response.setHeader("permissions-policy", "camera=(), geolocation=(), microphone=()");
  // Over plain HTTP a browser ignores these two, and complains of the second.
  if (!isSecure(settings, headers)) return;
  response.setHeader("strict-transport-security", "max-age=31536000");
  response.setHeader("cross-origin-opener-policy", "same-origin");
}
