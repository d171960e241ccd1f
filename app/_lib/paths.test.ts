import { expect, test } from "vitest";
import { returnPath } from "./paths";

test.each([
  ["/lobbies/abc?x=1", "/lobbies/abc?x=1"],
  ["http://127.0.0.1:3000/rankings", "/rankings"],
  ["//elsewhere.example", "/"],
  ["/\\elsewhere.example", "/"],
  ["/.//elsewhere.example", "/"],
  ["javascript:alert(1)", "/"],
  ["x:/\\elsewhere.example", "/"],
  ["/sign-in?callbackUrl=/sign-in", "/"],
  [undefined, "/"],
])("after signing in, %s leads to %s", (asked, path) => expect(returnPath(asked)).toBe(path));
