import { expect, test } from "vitest";
import { heldTasks } from "@/test/tasks";
import { Schedule } from "./schedule";

function scheduleOf(workers, jobs) {
  const schedule = new Schedule(workers);
  const held = heldTasks();
  for (const [name, priority] of jobs) void schedule.run(name.split(" ")[0], priority, held.task(name));
  return held;
}

test("a caller has one worker, however many are free", () => {
  const { started } = scheduleOf(4, [
    ["A deal 1", 0],
    ["A deal 2", 0],
    ["A deal 3", 0],
    ["B deal", 0],
  ]);
  expect(started).toEqual(["A deal 1", "B deal"]);
});

test("the last worker is kept for deals and bots", () => {
  const { started } = scheduleOf(2, [
    ["A odds", 1],
    ["B odds", 1],
    ["C review", 2],
    ["D deal", 0],
  ]);
  expect(started).toEqual(["A odds", "D deal"]);
});

test("callers take turns, hints go before reviews, and a caller's own deal before their odds", async () => {
  const { started, end } = scheduleOf(2, [
    ["A odds 1", 1],
    ["C review", 2],
    ["A odds 2", 1],
    ["A deal", 0],
    ["B odds", 1],
  ]);
  for (const name of ["A odds 1", "A deal", "B odds", "A odds 2"]) await end(name);
  expect(started).toEqual(["A odds 1", "A deal", "B odds", "A odds 2", "C review"]);
});

test("a job that fails frees its worker", async () => {
  const schedule = new Schedule(2);
  const jobs = [schedule.run("A", 1, () => Promise.reject(new Error("bad"))), schedule.run("A", 1, async () => "done")];
  expect(await Promise.allSettled(jobs)).toMatchObject([{ status: "rejected" }, { value: "done" }]);
});
