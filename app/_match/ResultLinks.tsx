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
    <p className="min-h-10 w-full text-sm text-soft">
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

interface Props {
  match: Snapshot;
  /** The table that the result belongs on. */
  board?: string;
  /** The buttons that come first. */
  children: ReactNode;
}

/** The ways on from a result card. */
export function ResultLinks({ match, board, children }: Props): ReactNode {
  const guest = useViewer()?.guest;
  const table = match.daily?.board ?? board;
  return (
    <div className="flex flex-wrap justify-center gap-1.5 text-sm @max-md:**:[.button]:min-h-9 @max-md:**:[.button]:flex-auto @max-md:**:[.button]:px-2 @md:text-base">
      {children}
      {/* They wrap as a pair, so that neither has a row to itself. */}
      <div className="flex gap-1.5 @max-md:flex-[2_auto]">
        <Link href={table ? `/rankings?board=${table}` : `/rankings?game=${match.game}`} className="button">
          Rankings
        </Link>
        <Link href={`/matches/${match.id}/replay`} prefetch={false} className="button">
          Replay
        </Link>
      </div>
      {guest && match.outcome?.ranked && match.seats.some(({ mine }) => mine) && (
        <GuestsPlace id={match.id} board={board} />
      )}
    </div>
  );
}
