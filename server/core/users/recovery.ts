import { customAlphabet } from "nanoid";
import { createHash } from "node:crypto";
import { SPOKEN_ALPHABET } from "@/server/base/ids";

/** Nearly 100 bits, which is why a quick hash is enough. */
const randomCode = customAlphabet(SPOKEN_ALPHABET, 20);

/** Case, spaces and dashes do not count. */
export function hashRecoveryCode(code: string): string {
  return createHash("sha256")
    .update(code.toUpperCase().replace(/[^A-Z0-9]/g, ""))
    .digest("hex");
}

export function newRecoveryCode(): { recoveryCode: string; recoveryHash: string } {
  const recoveryCode = randomCode().replace(/.{5}(?!$)/g, "$&-");
  return { recoveryCode, recoveryHash: hashRecoveryCode(recoveryCode) };
}
