import Link from "next/link";
import type { ReactNode } from "react";
import { formatRank, listed } from "../_lib/format";
import { signInPath } from "../_lib/paths";
import { trpc } from "../_lib/trpc";
import type { Snapshot } from "../_lib/useMatch";
import { useViewer } from "../_lib/viewer";

function GuestsPlace({ id, board }: { id: string; board: string | undefined }): ReactNode {
  const { data = [] } = trpc.ranking.places.useQuery({ id });
  const places = data.filter((place) => place.board === (board ?? place.board));
  return (
    <p className="order-last min-h-10 w-full text-sm text-soft">
      {places.length > 0 && (
        <>
          This would be {listed(places.map(({ rank, title }) => `${formatRank(rank)} in ${title}`))}.{" "}
          <Link href={signInPath(`/rankings?board=${places[0].board}`, "/register")} className="link text-ink">
            Create an account
          </Link>{" "}
          to take the place.
        </>
      )}
    </p>
  );
}

/** Buttons for the wrapping row of a result card. `board` is the table that the result belongs on. */
export function ResultLinks({ match, board }: { match: Snapshot; board?: string }): ReactNode {
  const guest = useViewer()?.guest;
  const table = match.daily?.board ?? board;
  return (
    <>
      <Link href={table ? `/rankings?board=${table}` : `/rankings?game=${match.game}`} className="button">
        Rankings
      </Link>
      <Link href={`/matches/${match.id}/replay`} prefetch={false} className="button">
        Replay
      </Link>
      {guest && match.outcome?.ranked && match.seats.some(({ mine }) => mine) && (
        <GuestsPlace id={match.id} board={board} />
      )}
    </>
  );
}
