import { expect, test } from "vitest";
import { commandOf, directionOf } from "./input";
import { labelOf, learn, QWERTY } from "./keyboard";

test.each([
  { code: "KeyW", key: "z", does: ["up"], why: "AZERTY moves by the WASD position" },
  { code: "KeyA", key: "q", does: ["left"], why: "AZERTY's q moves and does not save" },
  { code: "KeyQ", key: "й", does: ["save"], why: "a Cyrillic layout saves by position" },
  { code: "KeyO", key: "r", does: ["reset"], why: "Dvorak resets by letter" },
  { code: "KeyR", key: "R", does: ["reset"], why: "Caps Lock changes nothing" },
  { code: "KeyX", key: "x", does: [], why: "other keys do nothing" },
])("$why", ({ does, ...event }) => expect([directionOf(event), commandOf(event)].filter(Boolean)).toEqual(does));

test.each([
  { code: "KeyW", key: "z", labels: "ZQSD A R", why: "one key tells AZERTY, where Q moves" },
  { code: "KeyS", key: "r", labels: "WARS Q P", why: "one key tells Colemak, where R moves" },
  { code: "KeyA", key: "α", labels: "WΑSD Q R", why: "a rare layout is learnt key by key" },
  { code: "KeyW", key: "Dead", labels: "WASD Q R", why: "a dead key teaches nothing" },
])("$why", ({ labels, ...event }) => {
  const layout = learn(QWERTY, event);
  expect(`${layout.slice(0, 4)} ${labelOf(layout, "save")} ${labelOf(layout, "reset")}`).toBe(labels);
});
