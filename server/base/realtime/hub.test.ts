import { expect, onTestFinished, test, vi } from "vitest";
import { createHub } from "./hub";

test.each([
  { listeners: 3, atOnce: 50, later: 50 },
  { listeners: 100, atOnce: 1, later: 2 },
])("$listeners listeners hear of 50 changes $atOnce times at once, and $later in all", ({ listeners, ...expected }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const hub = createHub();
  let heard = 0;
  for (let count = 0; count < listeners; count++) hub.subscribe("list", () => heard++);
  for (let change = 0; change < 50; change++) hub.publish("list");
  const atOnce = heard / listeners;
  vi.runAllTimers();
  expect({ atOnce, later: heard / listeners }).toEqual(expected);
});
