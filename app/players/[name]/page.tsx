import { getTranslations } from "next-intl/server";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { SignOut } from "@/app/_auth/SignOut";
import { playerPath } from "@/app/_lib/paths";
import { viewer } from "@/app/_lib/server";
import { rankText } from "@/app/_rankings/values";
import { getFormat } from "@/app/_text/getFormat";
import { Messages } from "@/app/_text/Messages";
import { Day } from "@/app/_ui/Day";
import { Calendar } from "./Calendar";
import { GameRecord } from "./GameRecord";
import { PlayerActions } from "./PlayerActions";
import { nameIn, profileOf, type PlayerParams } from "./profile";

export async function generateMetadata(props: PlayerParams): Promise<Metadata> {
  return { title: (await profileOf(await nameIn(props))).name };
}

export default async function Player(props: PlayerParams): Promise<ReactNode> {
  const profile = await profileOf(await nameIn(props));
  const { name, handle, guest, banned, joinedAt, overall, games, toViewer } = profile;
  const t = await getTranslations("profile.page");
  const common = await getTranslations("common");
  const format = await getFormat();
  const me = await viewer();
  return (
    <Messages of={["profile.actions", "profile.chart", "auth.signOut", "report"]}>
      <main className="page grid max-w-4xl grid-cols-1 gap-5">
        <div className="flex flex-wrap items-end justify-between gap-3">
          <div className="min-w-0">
            <h1 className="text-3xl wrap-anywhere md:text-5xl">
              <bdi>{name}</bdi>
            </h1>
            <p className="mt-1 text-soft">
              {(guest || banned) && <span className="tag me-2">{t(banned ? "banned" : "guest")}</span>}
              {t.rich("joined", { day: () => <Day iso={joinedAt} /> })}
              {overall && !guest && !banned && (
                <>
                  {" · "}
                  <Link href="/rankings?board=overall" className="link">
                    {t("overall", { points: overall.value, rank: rankText(format, overall.rank) })}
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
                    {common("createAccount")}
                  </Link>
                )}
                {me.admin && (
                  <Link href="/admin" className="button">
                    {t("admin")}
                  </Link>
                )}
                <Link href="/account" className="button">
                  {t("settings")}
                </Link>
                <SignOut />
              </>
            ) : (
              <PlayerActions
                key={name}
                name={name}
                handle={handle}
                banned={banned}
                blocked={toViewer?.blocked ?? false}
              />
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
    </Messages>
  );
}
