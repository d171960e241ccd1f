import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { refuse, type Result } from "@/games/contract";
import { phrase } from "@/messages/phrase";
import type { Jobs, Study } from "./worker";

/** Analysis runs in a worker, a job at a time, so that no board can hold up typing or dragging. */

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function sendToWorker(message: object): Promise<unknown> {
  const running = (worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  return new Promise((resolve) => {
    running.onmessage = ({ data }) => resolve(data);
    running.onerror = () => {
      running.terminate();
      worker = undefined;
      resolve(refuse("no-analysis", phrase("snakes.shared.faults.noAnalysis")));
    };
    running.postMessage(message);
  });
}

/** A job that is given up while it waits is never run. */
export function runJob<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal?: AbortSignal,
): Promise<ReturnType<Jobs[Job]>> {
  queue = queue.then(() => (signal?.aborted ? null : sendToWorker({ job, input })));
  return queue as Promise<ReturnType<Jobs[Job]>>;
}

/** While `stale`, the result is still that of the board before. */
export function useStudy(input: Parameters<Jobs["study"]>[0]): { result: Result<Study> | undefined; stale: boolean } {
  const { data, isPending, isPlaceholderData } = useQuery({
    queryKey: ["snakes-study", input],
    queryFn: ({ signal }) => runJob("study", input, signal),
    placeholderData: keepPreviousData,
    gcTime: 30_000,
  });
  return { result: data, stale: isPending || isPlaceholderData };
}
