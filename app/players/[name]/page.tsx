import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { SignOut } from "@/app/_auth/SignOut";
import { counted, formatRank } from "@/app/_lib/format";
import { playerPath } from "@/app/_lib/paths";
import { viewer } from "@/app/_lib/server";
import { Day } from "@/app/_ui/Day";
import { Calendar } from "./Calendar";
import { GameRecord } from "./GameRecord";
import { nameIn, profileOf, type PlayerParams } from "./profile";
import { Towards } from "./Towards";

export async function generateMetadata(props: PlayerParams): Promise<Metadata> {
  return { title: (await profileOf(await nameIn(props))).name };
}

export default async function Player(props: PlayerParams): Promise<ReactNode> {
  const profile = await profileOf(await nameIn(props));
  const { name, handle, guest, banned, joinedAt, overall, games, toViewer } = profile;
  const me = await viewer();
  return (
    <main className="page grid max-w-4xl grid-cols-1 gap-5">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h1 className="text-3xl wrap-anywhere md:text-5xl">
            <bdi>{name}</bdi>
          </h1>
          <p className="mt-1 text-soft">
            {(guest || banned) && <span className="tag mr-2">{banned ? "Banned" : "Guest"}</span>}
            Joined <Day iso={joinedAt} />
            {overall && !guest && !banned && (
              <>
                {" · "}
                <Link href="/rankings?board=overall" className="link">
                  {counted(overall.value, "point")}, {formatRank(overall.rank)} over all games
                </Link>
              </>
            )}
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          {me?.name === name ? (
            <>
              {guest && (
                <Link href="/register" className="button primary">
                  Create an account
                </Link>
              )}
              {me.admin && (
                <Link href="/admin" className="button">
                  Admin
                </Link>
              )}
              <Link href="/account" className="button">
                Settings
              </Link>
              <SignOut />
            </>
          ) : (
            <Towards key={name} name={name} handle={handle} banned={banned} blocked={toViewer?.blocked ?? false} />
          )}
        </div>
      </div>
      <Calendar profile={profile} historyPath={`${playerPath(name)}/history`} />
      {games.map((record) => (
        <GameRecord
          key={record.game}
          record={record}
          headToHead={toViewer?.headToHead.find(({ game }) => game === record.game)}
          historyPath={`${playerPath(name)}/history?game=${record.game}`}
        />
      ))}
    </main>
  );
}
