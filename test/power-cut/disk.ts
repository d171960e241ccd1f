import { mkdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize } from "node:v8";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../scratch";

/** A disk that keeps only what was synced. `root` is on it, for the processes that are started with `env`. */
export function recordedDisk() {
  const scratch = realpathSync(scratchFolder("power"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const [root, journal, survivor] = ["root", "journal", "survivor"].map((name) => join(scratch, name));
  for (const folder of [root, `${journal}.links`]) mkdirSync(folder);
  writeFileSync(journal, "");

  /** Each sync, and the moment at which it was done. */
  function syncs() {
    const bytes = readFileSync(journal);
    const all = [];
    for (let at = 0; at < bytes.length;) {
      const end = at + 4 + bytes.readUInt32BE(at);
      all.push({ ...deserialize(bytes.subarray(at + 4, end)), moment: end });
      at = end;
    }
    return all;
  }

  /** What is left of `root` after a cut at each of the moments, which rise. Each replaces the one before. */
  function* cutAt(moments, all) {
    const kept = new Map();
    let [rootId, next] = [null, 0];
    function write(id, path) {
      if (id.startsWith("file")) return writeFileSync(path, kept.get(id) ?? "");
      mkdirSync(path);
      for (const [name, inner] of kept.get(id) ?? []) write(inner, join(path, name));
    }
    for (const moment of moments) {
      for (; all[next]?.moment <= moment; next++) {
        const { id, root: isRoot, names, size, blocks } = all[next];
        if (isRoot) rootId = id;
        const before = kept.get(id) ?? Buffer.alloc(0);
        kept.set(id, names ?? (before.length === size ? before : Buffer.concat([before], size)));
        for (const [at, block] of blocks ?? []) block.copy(kept.get(id), at);
      }
      rmSync(survivor, { recursive: true, force: true });
      write(rootId ?? "folder", survivor);
      yield { moment, root: survivor };
    }
  }

  return {
    root,
    env: {
      NODE_OPTIONS: `--import=${new URL("record.js", import.meta.url).href}`,
      POWER_CUT_JOURNAL: journal,
      POWER_CUT_ROOT: root,
    },
    now: () => statSync(journal).size,
    syncs,
    cutAt,
  };
}
