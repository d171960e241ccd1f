import { and, eq, inArray, ne, notInArray, sql, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import * as tables from "@/db/schema";
import { refused } from "@/server/base/errors";
import type { Limits } from "@/server/base/limits";
import { topics } from "@/server/base/realtime/signals";
import { unfinishedIds } from "@/server/core/matches/queries/unfinished";
import type { Runtime } from "@/server/core/runtime";
import { eraseAccount } from "@/server/core/users/delete";
import { loadUser, lockPlayer, mayPlay, type User } from "@/server/core/users/find";
import type { SignedIn } from "@/server/core/users/player";
import { userOfSignIn } from "@/server/core/users/sign-ins";
import { moveResults } from "../rankings/move-results";

const { blocks, chatMessages, designs, lobbies, lobbyMembers, matches, matchSeats, reports, saves, users } = tables;

/** What the guest has whom this browser was before it signed in to an account. */
export interface GuestGames {
  name: string;
  matches: number;
  boards: number;
}

/** The ids of the guest and of the account. */
interface Move {
  from: number;
  to: number;
}

async function formerGuest(db: Db, { guestSignInId }: SignedIn): Promise<User | undefined> {
  const user = guestSignInId === undefined ? undefined : await userOfSignIn(db, guestSignInId);
  return user?.kind === "guest" ? user : undefined;
}

/** The guest's seats, but for those in a match where the account has one: nobody may be their own rival. */
function movingSeats({ from, to }: Move): SQL {
  return sql`${matchSeats.userId} = ${from} and not exists
    (select from ${matchSeats} own where own.match_id = ${matchSeats.matchId} and own.user_id = ${to})`;
}

async function countGames(db: Db, move: Move): Promise<Omit<GuestGames, "name">> {
  const moving = db.selectDistinct({ id: matchSeats.matchId }).from(matchSeats).where(movingSeats(move));
  return {
    matches: await db.$count(moving.as("moving")),
    boards: await db.$count(designs, eq(designs.userId, move.from)),
  };
}

/** Null if there is nothing to offer. */
export async function offerGuestGames(db: Db, player: SignedIn): Promise<GuestGames | null> {
  const guest = await formerGuest(db, player);
  if (!guest) return null;
  const counts = await countGames(db, { from: guest.id, to: player.id });
  return counts.matches + counts.boards > 0 ? { name: guest.name, ...counts } : null;
}

/** A saved game that gives way to the account's own stays among the unfinished matches. */
async function moveSaves(tx: Db, { from, to }: Move): Promise<void> {
  const held = await tx
    .select({ save: saves, status: matches.status })
    .from(saves)
    .innerJoin(matches, eq(matches.id, saves.matchId))
    .where(inArray(saves.userId, [from, to]));
  const kept = held.flatMap(({ save, status }) => (save.userId === to && status !== "finished" ? save.mode : []));
  for (const { save } of held) {
    if (save.userId === to || kept.includes(save.mode)) continue;
    await tx
      .insert(saves)
      .values({ ...save, userId: to })
      .onConflictDoUpdate({ target: [saves.userId, saves.mode], set: { matchId: save.matchId } });
  }
}

/** A match's lobby holds its chat and its rematch. An open one is left instead, since it may not admit the account. */
async function moveLobbies(tx: Db, { from, to }: Move): Promise<void> {
  const of = (userId: number) =>
    tx.select({ id: lobbyMembers.lobbyId }).from(lobbyMembers).where(eq(lobbyMembers.userId, userId));
  const moving = and(eq(lobbies.status, "started"), inArray(lobbies.id, of(from)), notInArray(lobbies.id, of(to)));
  await tx
    .update(lobbies)
    .set({
      invitedId: sql`case when ${lobbies.invitedId} = ${from} then ${to} else ${lobbies.invitedId} end`,
      extras: sql`(select coalesce(jsonb_agg(case when extra->>'userId' = ${String(from)}
        then extra || jsonb_build_object('userId', ${to}::int) else extra end order by place), '[]')
        from jsonb_array_elements(${lobbies.extras}) with ordinality as listed(extra, place))`,
    })
    .where(moving);
  await tx
    .update(lobbyMembers)
    .set({ userId: to, wantsRematch: false })
    .where(
      and(
        eq(lobbyMembers.userId, from),
        inArray(lobbyMembers.lobbyId, tx.select({ id: lobbies.id }).from(lobbies).where(moving)),
      ),
    );
}

/** Messages, blocks, reports and a mute come along, as they do for a guest who registers. */
async function moveConduct(tx: Db, { from, to }: Move, muted: boolean): Promise<void> {
  await tx.update(chatMessages).set({ userId: to }).where(eq(chatMessages.userId, from));
  await tx.execute(sql`insert into ${blocks} (user_id, blocked_id)
    select ${to}::int, blocked_id from ${blocks} where user_id = ${from} and blocked_id <> ${to}
    union select user_id, ${to}::int from ${blocks} where blocked_id = ${from} and user_id <> ${to}
    on conflict do nothing`);
  await tx
    .update(reports)
    .set({ userId: to })
    .where(and(eq(reports.userId, from), ne(reports.reporterId, to)));
  await tx
    .update(reports)
    .set({ reporterId: to })
    .where(and(eq(reports.reporterId, from), ne(reports.userId, to)));
  if (muted) await tx.update(users).set({ muted }).where(eq(users.id, to));
}

/** Refuses, and so undoes the move, if it has taken the account past a limit. */
async function requireRoom(tx: Db, limits: Limits, id: number): Promise<void> {
  limits.requireWithin("unfinishedMatches", (await unfinishedIds(tx, { id })).length);
  limits.requireWithin("designs", await tx.$count(designs, eq(designs.userId, id)));
  limits.requireWithin("blocks", await tx.$count(blocks, eq(blocks.userId, id)));
}

/** Null, with nothing moved, if the guest has begun a match while the locks were being taken. */
async function moveGames(tx: Db, limits: Limits, move: Move): Promise<Omit<GuestGames, "name"> | null> {
  const { from, to } = move;
  const joined = tx.select({ id: lobbyMembers.lobbyId }).from(lobbyMembers).where(eq(lobbyMembers.userId, from));
  await tx
    .select({ id: lobbies.id })
    .from(lobbies)
    .where(inArray(lobbies.id, joined))
    .orderBy(lobbies.id)
    .for("no key update");
  const playing = await unfinishedIds(tx, { id: from });
  const inPlay = inArray(matches.id, playing);
  // In the order in which moves lock them, whatever the database's language.
  await tx
    .select({ id: matches.id })
    .from(matches)
    .where(inPlay)
    .orderBy(sql`${matches.id} collate "C"`)
    .for("no key update");
  const [guest] = await lockPlayer(tx, { id: to }, [from]);
  if (guest.kind !== "guest" || !mayPlay(guest)) throw refused("no-guest-games");
  if ((await unfinishedIds(tx, guest)).some((id) => !playing.includes(id))) return null;

  const counts = await countGames(tx, move);
  await tx.update(matchSeats).set({ userId: to }).where(movingSeats(move));
  // A move that was decided with the old seats then fails to commit, and is decided again.
  await tx
    .update(matches)
    .set({ revision: sql`${matches.revision} + 1` })
    .where(inPlay);
  await moveResults(tx, from, await loadUser(tx, to));
  await moveSaves(tx, move);
  await tx.update(designs).set({ userId: to }).where(eq(designs.userId, from));
  await moveLobbies(tx, move);
  await moveConduct(tx, move, guest.muted);
  await requireRoom(tx, limits, to);
  return counts;
}

/** Gives the account what the guest had, all or nothing, and then removes the guest. */
export async function takeGuestGames(runtime: Runtime, player: SignedIn): Promise<GuestGames> {
  const { db, hub, limits, presence } = runtime;
  const guest = await formerGuest(db, player);
  if (!guest) throw refused("no-guest-games");
  await limits.spend("guestGames", player.id);
  const move = { from: guest.id, to: player.id };
  const playing = await unfinishedIds(db, guest);
  let counts = null;
  while (!counts) counts = await db.transaction((tx) => moveGames(tx, limits, move));
  for (const id of playing) {
    // As if the account had just left the table, so that no rival can drop it before its page has loaded.
    presence.attend(topics.table(id), player.id)();
    hub.publish(topics.table(id));
  }
  await eraseAccount(runtime, guest.id);
  hub.publish(topics.player(player.id));
  hub.publish(topics.inbox(player.id));
  return { name: guest.name, ...counts };
}
