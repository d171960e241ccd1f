import { LAST_COUNTED_RANK, type Leaderboard } from "@/games/contract";
import type { Format } from "@/messages/format";
import { phrase } from "@/messages/phrase";

/** "3rd". A rank is null below the last that the server counts. */
export function rankText(format: Format, rank: number | null): string {
  if (rank !== null) return format.ordinal(rank);
  return format.phrase(phrase("common.belowRank", { place: LAST_COUNTED_RANK }));
}

/** A time, a score, or a rating, which is written without a thousands separator. */
export function valueText(format: Format, { keep, unit }: Pick<Leaderboard, "keep" | "unit">, value: number): string {
  if (unit === "time") return format.duration(value);
  return keep === "rating" ? format.ungrouped(value) : format.number(value);
}
