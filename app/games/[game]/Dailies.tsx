"use client";

import { useTranslations } from "next-intl";
import { Check } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { signInPath } from "@/app/_lib/paths";
import { trpc, type Outputs } from "@/app/_lib/trpc";
import { useViewer } from "@/app/_lib/viewer";
import { useFormat } from "@/app/_text/useFormat";
import { Button } from "@/app/_ui/Button";

export function Dailies({
  daily: { mode, game, levels, streak },
}: {
  daily: Outputs["daily"]["list"][number];
}): ReactNode {
  const t = useTranslations("gamePage.daily");
  const format = useFormat();
  const viewer = useViewer();
  const router = useRouter();
  const start = trpc.daily.start.useMutation({ onSuccess: ({ id }) => router.push(`/matches/${id}`) });
  const member = viewer !== null && !viewer.guest;
  return (
    <div className="card p-4">
      <p className="text-sm text-soft">
        {t("rules")}{" "}
        {member ? (
          streak.current > 0 && <b className="inline-block text-accent">{t("streak", { days: streak.current })}</b>
        ) : (
          <Link href={signInPath(`/games/${game}`, viewer ? "/register" : "/sign-in")} className="link text-ink">
            {t(viewer ? "register" : "signIn")}
          </Link>
        )}
      </p>
      <ul className="mt-3 grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-2">
        {levels.map(({ level, titlePhrase, board, tried }) => (
          <li key={level} className="flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-lg bg-well/60 p-3">
            <h3 className="flex flex-1 basis-28 items-center gap-1 font-semibold">
              {format.phrase(titlePhrase)}{" "}
              {tried?.completed && <Check role="img" aria-label={t("done")} className="size-4 text-good" />}
            </h3>
            <div className="flex flex-wrap items-center gap-x-3 text-sm">
              {tried && (
                <Link href={`/matches/${tried.id}`} prefetch={false} className="button min-h-9 px-2.5">
                  {t(tried.finished ? "result" : "goOn")}
                </Link>
              )}
              {member && !tried && (
                <Button
                  className="primary min-h-9"
                  aria-label={t("playLevel", { level: format.phrase(titlePhrase) })}
                  busy={start.isPending || start.isSuccess}
                  onClick={() => start.mutate({ mode, level })}
                >
                  {t("play")}
                </Button>
              )}
              <Link
                href={`/rankings?board=${board}`}
                aria-label={t("leaderboardOf", { level: format.phrase(titlePhrase) })}
                className="link py-1"
              >
                {t("leaderboard")}
              </Link>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
