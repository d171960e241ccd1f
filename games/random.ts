import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export interface Random {
  /** A uniform whole number from 0 to `bound - 1`. `bound` is at most 2³². */
  below(bound: number): number;
}

const WORD_RANGE = 2 ** 32;

/**
 * The draws of one stream at one index: the big-endian 32-bit words of HMAC-SHA-256(seed, "stream:index:block"),
 * for block 0, 1, 2 and so on. `seed` is hexadecimal.
 */
export function draws(seed: string, stream: string, index: number): Random {
  const key = hexToBytes(seed);
  let block = 0;
  let words = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  let offset = 0;

  function nextWord(): number {
    if (offset === words.byteLength) {
      const digest = hmac(sha256, key, utf8ToBytes(`${stream}:${index}:${block++}`));
      words = new DataView(digest.buffer, digest.byteOffset, digest.byteLength);
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4);
  }

  return {
    below(bound) {
      // Words past the last whole multiple of the bound would favor small results.
      const limit = WORD_RANGE - (WORD_RANGE % bound);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      return word % bound;
    },
  };
}

/** What a match shows from its start, so that the seed revealed at its end can be checked: SHA-256 of the seed's bytes. */
export function seedHash(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
