"use client";

import { Check } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { counted } from "@/app/_lib/format";
import { signInPath } from "@/app/_lib/paths";
import { trpc, type Outputs } from "@/app/_lib/trpc";
import { useViewer } from "@/app/_lib/viewer";
import { Button } from "@/app/_ui/Button";

export function Dailies({
  daily: { mode, game, levels, streak },
}: {
  daily: Outputs["daily"]["list"][number];
}): ReactNode {
  const viewer = useViewer();
  const router = useRouter();
  const start = trpc.daily.start.useMutation({ onSuccess: ({ id }) => router.push(`/matches/${id}`) });
  const member = viewer !== null && !viewer.guest;
  return (
    <div className="card p-4">
      <p className="text-sm text-soft">
        The same for everyone until midnight UTC. You have one try, spent when it starts.{" "}
        {member ? (
          streak.current > 0 && (
            <b className="whitespace-nowrap text-accent">Streak: {counted(streak.current, "day")}.</b>
          )
        ) : (
          <Link href={signInPath(`/games/${game}`, viewer ? "/register" : "/sign-in")} className="link text-ink">
            {viewer ? "Create an account" : "Sign in"} to play it.
          </Link>
        )}
      </p>
      <ul className="mt-3 grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-2">
        {levels.map(({ level, title, board, tried }) => (
          <li key={level} className="flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-lg bg-well/60 p-3">
            <h3 className="flex flex-1 basis-28 items-center gap-1 font-semibold">
              {title} {tried?.completed && <Check role="img" aria-label="done" className="size-4 text-good" />}
            </h3>
            <div className="flex items-center gap-3 text-sm">
              {tried && (
                <Link href={`/matches/${tried.id}`} prefetch={false} className="button min-h-9 px-2.5">
                  {tried.finished ? "Result" : "Go on"}
                </Link>
              )}
              {member && !tried && (
                <Button
                  className="primary min-h-9"
                  aria-label={`Play the daily ${title}`}
                  busy={start.isPending || start.isSuccess}
                  onClick={() => start.mutate({ mode, level })}
                >
                  Play
                </Button>
              )}
              <Link href={`/rankings?board=${board}`} aria-label={`Table of the daily ${title}`} className="link py-1">
                Table
              </Link>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
