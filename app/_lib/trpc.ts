import { isTRPCClientError } from "@trpc/client";
import { createTRPCReact } from "@trpc/react-query";
import type { inferRouterOutputs } from "@trpc/server";
import type { Refusal } from "@/games/contract";
import type { AppRouter } from "@/server/routers/app";

export const trpc = createTRPCReact<AppRouter>();

export type Outputs = inferRouterOutputs<AppRouter>;

/** The server's "no". Null where the call may not have arrived, or failed there. */
export function refusalOf(error: unknown): Refusal | null {
  return (isTRPCClientError<AppRouter>(error) && error.data?.refusal) || null;
}
