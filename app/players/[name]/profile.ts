import { cache } from "react";
import { api, found } from "@/app/_lib/server";
import type { Outputs } from "@/app/_lib/trpc";

export type Profile = Outputs["profile"]["get"];

export interface PlayerParams {
  params: Promise<{ name: string }>;
}

/** Next hands over the segment as it stands in the address. No name holds a "%", so what cannot be decoded is nobody's. */
export async function nameIn({ params }: PlayerParams): Promise<string> {
  const { name } = await params;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export const profileOf = cache(async (name: string): Promise<Profile> => found((await api()).profile.get({ name })));
