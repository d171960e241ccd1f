import Link from "next/link";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { Rules } from "@/games/2048/levels";
import type { Review as Findings } from "@/games/2048/review";
import { formatNumber } from "../../_lib/format";
import { messageOf, trpc } from "../../_lib/trpc";
import type { Snapshot } from "../../_lib/useMatch";
import { useReview } from "../../_lib/useReview";
import { Choice } from "../../_ui/Choice";
import { Study } from "./Study";
import { reviewPath } from "./words";

function Notice({ children }: { children: string }): ReactNode {
  return (
    <p role="alert">
      {children}{" "}
      <Link href="/games/2048" className="link">
        Back to 2048
      </Link>
    </p>
  );
}

function SeatReview({ match, seat }: { match: Snapshot; seat: number }): ReactNode {
  const { progress, review, error } = useReview<Findings>(match.id, seat);
  if (error) return <Notice>{error}</Notice>;
  if (review?.positions.length === 0) return <Notice>No move was made, so there is nothing to review.</Notice>;
  if (review) return <Study review={review} rules={match.view as Rules} />;
  return (
    <label className="card mx-auto grid w-full max-w-md gap-3 p-5 text-center font-semibold">
      The engine is going through the game: {Math.round(100 * progress)}%
      <progress value={progress} className="w-full" />
    </label>
  );
}

export default function Review(): ReactNode {
  const router = useRouter();
  const query = useSearchParams();
  const id = query.get("match") ?? "";
  const { data: match, error } = trpc.match.get.useQuery({ id }, { enabled: id !== "" });
  if (error) return <Notice>{messageOf(error)}</Notice>;
  if (id === "" || (match && match.game !== "2048"))
    return <Notice>Finish a game of 2048, and then choose Review.</Notice>;
  if (!match) return null;
  if (match.status !== "finished") return <Notice>A game can be reviewed once it is over.</Notice>;
  const seats = match.seats.map(({ name }, seat) => ({ value: seat, label: name }));
  const seat = seats.find(({ value }) => String(value) === query.get("seat"))?.value ?? 0;
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-soft">
        <bdi className="font-semibold text-ink">{match.seats[seat].name}</bdi> scored{" "}
        {formatNumber(match.seats[seat].score)} on {match.summary}.{" "}
        <Link href={`/matches/${id}`} className="link">
          Back to the game
        </Link>
      </p>
      {seats.length > 1 && (
        <Choice
          label="Racer"
          options={seats}
          value={seat}
          onChange={(other) => router.replace(reviewPath(id, other))}
        />
      )}
      <SeatReview key={seat} match={match} seat={seat} />
    </div>
  );
}
