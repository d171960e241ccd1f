import { expect, test } from "vitest";
import { hasWon, placesIn } from "./places";

test.each([
  { scores: [5, 9, 5, 1], places: [2, 1, 2, 4], winners: [1], why: "equals share a place, and the next is skipped" },
  { scores: [0, 9, 1], finished: [2, 0], places: [2, 3, 1], winners: [2], why: "finishing beats any score" },
  { scores: [9, 0, 8], forfeited: [0, 2], places: [3, 1, 2], winners: [1], why: "the first to forfeit is last" },
  { scores: [4, 4, 1], places: [1, 1, 3], winners: [0, 1], why: "a shared first place is a win for both" },
  { scores: [4, 4, 4], places: [1, 1, 1], winners: [], why: "a tie of the whole field is nobody's win" },
])("$why", ({ scores, finished = [], forfeited = [], places, winners }) => {
  const found = placesIn({ seats: scores.length, finished, forfeited }, (rival, seat) => scores[rival] - scores[seat]);
  expect([found, [...scores.keys()].filter((seat) => hasWon(found, seat))]).toEqual([places, winners]);
});
