import { isDeepStrictEqual } from "node:util";

/** Results that a release got wrong. Each names the call and exactly how its answer differs, so nothing else gets past. */
const CORRECTIONS = {
  "release-0.1.0": [
    // Equal sums had different ranks.
    {
      call: '"procedure":"ranking.list","input":{"board":"overall"}',
      changes: ["answer.result.data.rows.3.rank was 4, and is 3", "answer.result.data.rows.4.rank was 5, and is 3"],
    },
    {
      call: '"procedure":"profile.get","input":{"name":"Cy"}',
      changes: ["answer.result.data.overall.rank was 4, and is 3"],
    },
  ],
};

export function isCorrection(release, { step, changes }) {
  return (CORRECTIONS[release] ?? []).some(
    (known) => step.includes(known.call) && isDeepStrictEqual(changes, known.changes),
  );
}
