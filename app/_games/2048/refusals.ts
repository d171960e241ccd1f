import { toast } from "sonner";
import type { Refusal } from "@/games/contract";

/** Keys typed past the last possible move, or into a pause, are no mistake. */
const HARMLESS = ["match-over", "seat-out", "match-paused", "match-waiting"];

export function tellRefusal(refusal: Refusal | null): void {
  if (refusal && !HARMLESS.includes(refusal.code)) toast.error(refusal.message, { id: "move" });
}
