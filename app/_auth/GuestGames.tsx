import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { AUTH_PAGES } from "../_lib/paths";
import { messageOf, refusalOf, trpc } from "../_lib/trpc";
import { useStored } from "../_lib/useStored";
import type { Viewer } from "../_lib/viewer";
import { Button } from "../_ui/Button";
import { Dialog } from "../_ui/Dialog";
import { Problem } from "../_ui/Problem";
import { Row } from "../_ui/Rows";

type Games = NonNullable<NonNullable<Viewer>["guestGames"]>;

function contents({ matches, boards }: Games): string {
  return [
    ...(matches > 0 ? [`${matches} ${matches === 1 ? "game" : "games"}`] : []),
    ...(boards > 0 ? [`${boards} saved ${boards === 1 ? "board" : "boards"}`] : []),
  ].join(" and ");
}

/** Any page may show the games, so it is loaded again. That also serves where another tab has taken them first. */
function useTake(showsItsError: boolean): { take: () => void; busy: boolean; problem: string | undefined } {
  const { mutate, isPending, isSuccess, error } = trpc.account.takeGuestGames.useMutation({
    meta: { showsItsError },
    onSettled(taken, failure) {
      if (taken || refusalOf(failure)?.code === "no-guest-games") location.reload();
    },
  });
  return { take: () => mutate(), busy: isPending || isSuccess, problem: error ? messageOf(error) : undefined };
}

/** Asked once, after a guest has signed in to an account. Settings keeps the offer. */
export function GuestGamesOffer({ games }: { games: Games }): ReactNode {
  const path = usePathname();
  const [putOff, setPutOff] = useStored<string | null>("guest-games-put-off", null);
  const { take, busy, problem } = useTake(true);
  if (putOff === games.name || AUTH_PAGES.some((page) => page === path)) return null;
  return (
    <Dialog title="Keep your guest games?" onClose={() => setPutOff(games.name)}>
      <p>
        As <bdi className="font-semibold">{games.name}</bdi>, you had {contents(games)} in this browser.
      </p>
      <p className="text-sm text-soft">The offer stays in Settings for 30 days, or until you sign out.</p>
      <Problem>{problem}</Problem>
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={() => setPutOff(games.name)}>Not now</Button>
        <Button className="primary" busy={busy} onClick={take}>
          Add to my account
        </Button>
      </div>
    </Dialog>
  );
}

export function GuestGamesRow({ games }: { games: Games }): ReactNode {
  const { take, busy } = useTake(false);
  return (
    <Row
      title="Your guest games"
      detail={
        <>
          As <bdi>{games.name}</bdi>, you had {contents(games)}.
        </>
      }
    >
      <Button className="primary" busy={busy} onClick={take}>
        Add to my account
      </Button>
    </Row>
  );
}
