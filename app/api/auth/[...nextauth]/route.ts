import NextAuth, { type AuthOptions } from "next-auth";
import type { NextRequest } from "next/server";
import { handover } from "@/app/_lib/server";
import { PHRASE_HEADER } from "@/app/_lib/sign-in";
import type { Refusal } from "@/games/contract";
import { phrase, type Phrase } from "@/messages/phrase";

type Provider = AuthOptions["providers"][number];

/** Tells `onProblem` why a provider refuses, since next-auth keeps only the English. */
function watched(provider: Provider, onProblem: (problem: Phrase) => void): Provider {
  if (provider.type !== "credentials") return provider;
  return {
    ...provider,
    async authorize(...given: Parameters<typeof provider.authorize>) {
      try {
        return await provider.authorize(...given);
      } catch (error) {
        onProblem((error as { refusal?: Refusal }).refusal?.phrase ?? phrase("refusals.site.signInFailed"));
        throw error;
      }
    },
  };
}

async function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  const options = await handover().authOptions(Object.fromEntries(request.headers));
  let problem: Phrase | undefined;
  const providers = options.providers.map((provider) => watched(provider, (found) => (problem = found)));
  const response = (await NextAuth(request, context, { ...options, providers })) as Response;
  if (problem) response.headers.set(PHRASE_HEADER, encodeURIComponent(JSON.stringify(problem)));
  return response;
}

export { handle as GET, handle as POST };
