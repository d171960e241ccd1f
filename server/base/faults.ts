import type { ZodError } from "zod";

/** The first fault, with its field. Our own checks write whole sentences, which need none. */
export function describeFault({ issues: [{ code, path, message }] }: ZodError): string {
  return (code === "custom" || path.length === 0 ? message : `${path.join(".")}: ${message}`).slice(0, 300);
}
