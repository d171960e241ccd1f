import { hash, verify } from "@node-rs/argon2";
import { z } from "zod";

const LENGTH = { min: 8, max: 256 };

/** OWASP's minimum for argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export const newPassword = z
  .string()
  .refine(
    ({ length }) => length >= LENGTH.min && length <= LENGTH.max,
    `A password has ${LENGTH.min} to ${LENGTH.max} characters.`,
  );

/** Normalized, since two keyboards may spell the same accented letter differently. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), COST);
}

export function verifyPassword(passwordHash: string, password: string): Promise<boolean> {
  return verify(passwordHash, password.normalize("NFKC"));
}
