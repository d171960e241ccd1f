import { expect, test } from "vitest";
import { briefly } from "./format";

test.each([
  { names: ["Regular bot 2", "Regular bot"], told: "Regular bot 2 beat Regular bot", why: "a short name is whole" },
  { names: ["Maximilian Wolfgang", "Bo"], told: "Maximilian beat Bo", why: "a long name goes by its first word" },
  { names: ["Bartholomew-James", "Bo"], told: "Bartholomew… beat Bo", why: "a long word is cut" },
  { names: ["Deleted player", "Bo"], told: "Deleted player beat Bo", why: "a deleted account has no first name" },
  { names: ["The Great Gonzo", "Bo"], told: "The Great G… beat Bo", why: "a small word is no name" },
  { names: ["Anna Kuznetsova", "Anna"], told: "Anna Kuznet… beat Anna", why: "a shared first word tells nobody apart" },
  {
    names: ["Anna Kuznetsov", "Anna Kuznetsova"],
    told: "Anna Kuznet… beat Anna Kuznet…",
    why: "a name that begins with another leaves no tail",
  },
])("$why", ({ names, told }) => expect(briefly(names.join(" beat "), names)).toBe(told));
