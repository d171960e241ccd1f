import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox } from "./outbox";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** An outbox on a wire whose answers the test gives. */
function wired(lastSeq = 0) {
  const wire = { sent: [], pending: [] };
  const send = (pending) => new Promise((answer, lose) => wire.sent.push({ ...pending, answer, lose }));
  const outbox = new Outbox({ send, onChange: (pending) => (wire.pending = pending.map(({ action }) => action)) }, [
    lastSeq,
  ]);
  return { outbox, wire, sent: () => wire.sent.map(({ seq, action }) => `${seq}${action}`) };
}

test("actions go at once, and stay pending until the view shows them", async () => {
  const { outbox, wire, sent } = wired(4);
  const answer = outbox.push(0, "a");
  void outbox.push(0, "b");
  expect(sent()).toEqual(["5a", "6b"]);
  wire.sent[0].answer(null);
  expect([await answer, wire.pending]).toEqual([null, ["a", "b"]]);
  outbox.confirm([5]);
  expect(wire.pending).toEqual(["b"]);
});

test.each([
  ["is lost", (wire) => wire.sent[0].lose(new Error("offline"))],
  ["is overtaken", (wire) => wire.sent[1].answer({ code: "out-of-order" })],
  ["comes too fast", (wire) => wire.sent[0].answer({ code: "too-many" })],
  ["gets no answer", () => undefined],
])("when an action %s, all go again under their numbers", async (_, mishap) => {
  const { outbox, wire, sent } = wired();
  void outbox.push(0, "a");
  void outbox.push(0, "b");
  mishap(wire);
  await vi.advanceTimersByTimeAsync(4000);
  expect(sent()).toEqual(["1a", "2b", "1a", "2b"]);
  for (const { answer } of wire.sent.slice(2)) answer(null);
  await outbox.drained();
  expect(vi.getTimerCount()).toBe(0);
});

test("a refusal frees its number, and takes the later actions with it", async () => {
  const { outbox, wire, sent } = wired();
  const answers = [outbox.push(0, "a"), outbox.push(0, "b")];
  wire.sent[0].answer({ code: "not-your-turn" });
  expect(await Promise.all(answers)).toEqual([{ code: "not-your-turn" }, { code: "not-your-turn" }]);
  void outbox.push(0, "c");
  expect(sent().at(-1)).toBe("1c");
});
