import type { Facts } from "@/games/contract";
import { phrase } from "@/messages/phrase";

const rating = phrase("summary.leaderboards.rating");

export const facts: Facts = {
  id: "nim",
  game: "nim",
  kind: "turns",
  seats: { min: 2, max: 2 },
  leaderboards: [{ id: "nim", title: rating, keep: "rating", order: "high", valueLabel: rating }],
  rulesVersion: 1,
  hasBots: true,
};

export const nimFacts: Facts[] = [facts];
