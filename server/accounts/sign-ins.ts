import { and, desc, eq, gt, lt, sql } from "drizzle-orm";
import { signIns, users } from "@/db/schema";
import { newId } from "../ids";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { findUser } from "./find";
import { verifyPassword } from "./passwords";
import type { SignedIn } from "./player";

export const SIGN_IN_SECONDS = 90 * 24 * 3600;

export interface Attempt {
  name: string;
  password: string;
  address: string;
  userAgent: string;
}

export interface SignInSummary {
  id: string;
  userAgent: string;
  createdAt: string;
  current: boolean;
}

const unexpired = gt(signIns.expiresAt, sql`now()`);

/** Null for a wrong name or password. Names are public, so it need not hide which. */
export async function signIn({ db, limits }: Runtime, attempt: Attempt): Promise<SignedIn | null> {
  await limits.spend("signInByAddress", attempt.address);
  const user = await findUser(db, attempt.name);
  if (!user) return null;
  // By address too, or anyone could lock a player out.
  const guesser = `${user.id} ${attempt.address}`;
  await limits.spend("signInByName", guesser);
  if (!(await verifyPassword(user.passwordHash, attempt.password))) return null;
  await limits.forgive("signInByName", guesser);

  const signInId = newId();
  await db.delete(signIns).where(and(eq(signIns.userId, user.id), lt(signIns.expiresAt, sql`now()`)));
  await db.insert(signIns).values({
    id: signInId,
    userId: user.id,
    userAgent: attempt.userAgent.slice(0, 300),
    expiresAt: sql`now() + ${SIGN_IN_SECONDS} * interval '1 second'`,
  });
  return { id: user.id, name: user.name, signInId };
}

export async function findSignIn({ db }: Runtime, signInId: string): Promise<SignedIn | null> {
  const found = await db
    .select({ id: users.id, name: users.name, signInId: signIns.id })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(and(eq(signIns.id, signInId), unexpired));
  return found.at(0) ?? null;
}

export async function listSignIns({ db }: Runtime, player: SignedIn): Promise<SignInSummary[]> {
  const rows = await db
    .select()
    .from(signIns)
    .where(and(eq(signIns.userId, player.id), unexpired))
    .orderBy(desc(signIns.createdAt))
    .limit(200);
  return rows.map(({ id, userAgent, createdAt }) => ({
    id,
    userAgent,
    createdAt: createdAt.toISOString(),
    current: id === player.signInId,
  }));
}

/** Its cookie stops working, and its sockets close. */
export async function revokeSignIn({ db, hub }: Runtime, userId: number, signInId: string): Promise<void> {
  await db.delete(signIns).where(and(eq(signIns.id, signInId), eq(signIns.userId, userId)));
  hub.publish(topics.signIn(signInId));
}
