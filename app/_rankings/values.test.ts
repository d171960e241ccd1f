import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { rankText, valueText } from "./values";

test.each([
  [3, "3rd"],
  [null, "below 2,000th"],
])("the rank %s is %s", (rank, text) => expect(rankText(english, rank)).toBe(text));

test.each([
  { leaderboard: { keep: "best", unit: "time" }, text: "0:01" },
  { leaderboard: { keep: "rating" }, text: "1500" },
  { leaderboard: { keep: "every" }, text: "1,500" },
])("a value reads $text", ({ leaderboard, text }) => expect(valueText(english, leaderboard, 1499.6)).toBe(text));
