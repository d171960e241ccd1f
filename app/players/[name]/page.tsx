import type { Metadata } from "next";
import Link from "next/link";
import { cache, type ReactNode } from "react";
import { Day } from "@/app/_components/Day";
import { SignOut } from "@/app/_components/SignOut";
import { api, found, viewer } from "@/app/_lib/server";
import { GameRecord } from "./GameRecord";

type Props = { params: Promise<{ name: string }> };

/** Next hands over the segment as it stands in the address. No name holds a "%", so what cannot be decoded is nobody's. */
function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

const profileOf = cache(async (name: string) => found((await api()).profile.get({ name })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await profileOf(decoded((await params).name))).name };
}

export default async function Player({ params }: Props): Promise<ReactNode> {
  const { name, joinedAt, games } = await profileOf(decoded((await params).name));
  const own = (await viewer())?.name === name;
  return (
    <main className="page grid max-w-4xl grid-cols-1 gap-5">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h1 className="text-3xl wrap-anywhere md:text-5xl">
            <bdi>{name}</bdi>
          </h1>
          <p className="mt-1 text-soft">
            Joined <Day iso={joinedAt} />
          </p>
        </div>
        {own && (
          <div className="flex gap-2">
            <Link href="/account" className="button">
              Sign-ins
            </Link>
            <SignOut />
          </div>
        )}
      </div>
      {games.map((record) => (
        <GameRecord key={record.game} record={record} />
      ))}
    </main>
  );
}
