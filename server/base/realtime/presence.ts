import type { Clock, SiteTime } from "../clock";
import { newId } from "../ids";
import type { Hub } from "./hub";
import { CHANGED, topics } from "./signals";

/** Who is in which room. A room is a hub topic, which hears `changed` when somebody comes or goes. */
export interface Presence {
  has(room: string, userId: number): boolean;
  /** How long a player has been gone, as far as this process knows, since any outage. Null while they are here. */
  awayMs(room: string, userId: number): number | null;
  /** What follows `prefix` in the names of the rooms that have somebody in them, the latest last. */
  rooms(prefix: string): string[];
  /** For a subscription: present until the returned function is called. */
  attend(room: string, userId: number): () => void;
  /** For a client that polls: present for a while. */
  touch(room: string, userId: number): void;
  /** Renews this process's attendees, and forgets whoever nobody has renewed. */
  sweep(): void;
}

const LEASE_MS = 20_000;
const RENEW_AFTER_MS = 8000;

/** Long enough for a reload. */
const GRACE_MS = 2000;

/** Longer than any grace period. */
const DEPARTURE_KEPT_MS = 2 * 60_000;

interface Visit {
  room: string;
  userId: number;
  /** Subscriptions in this process. */
  attending: number;
  /** For each process that has seen the player, when its word runs out. */
  leases: Map<string, number>;
}

/** Nothing is stored: each process announces leases on the hub, and keeps track of everyone's. */
export function createPresence(hub: Hub, clock: Clock): Presence {
  const self = newId();
  const visits = new Map<string, Visit>();
  const departures = new Map<string, SiteTime>();

  function visitOf(room: string, userId: number): Visit {
    const key = `${room} ${userId}`;
    const visit = visits.get(key) ?? { room, userId, attending: 0, leases: new Map<string, number>() };
    visits.set(key, visit);
    return visit;
  }

  function announce({ room, userId }: Visit, forMs: number): void {
    hub.publish(topics.presence, { kind: "presence", room, userId, process: self, forMs });
  }

  function renew(visit: Visit): void {
    const left = (visit.leases.get(self) ?? -Infinity) - performance.now();
    if (left < LEASE_MS - RENEW_AFTER_MS) announce(visit, LEASE_MS);
  }

  hub.subscribe(topics.presence, (signal) => {
    if (signal.kind !== "presence") {
      for (const visit of visits.values()) if (visit.attending > 0) announce(visit, LEASE_MS);
      return;
    }
    const { leases } = visitOf(signal.room, signal.userId);
    const arrives = leases.size === 0;
    leases.set(signal.process, performance.now() + signal.forMs);
    if (arrives) hub.deliver(signal.room, CHANGED);
  });

  return {
    has: (room, userId) => visits.has(`${room} ${userId}`),
    awayMs(room, userId) {
      const key = `${room} ${userId}`;
      const since = Math.max(departures.get(key) ?? -Infinity, clock.upSince());
      return visits.has(key) ? null : Math.max(0, clock.estimate() - since);
    },
    rooms: (prefix) => [
      ...new Set(
        [...visits.values()].flatMap(({ room }) => (room.startsWith(prefix) ? [room.slice(prefix.length)] : [])),
      ),
    ],
    touch: (room, userId) => renew(visitOf(room, userId)),
    attend(room, userId) {
      const visit = visitOf(room, userId);
      visit.attending++;
      renew(visit);
      return () => {
        if (--visit.attending === 0) announce(visit, GRACE_MS);
      };
    },
    sweep() {
      // No other process can be heard, and the estimate runs on.
      if (clock.isDown()) return;
      for (const [key, visit] of visits) {
        if (visit.attending > 0) renew(visit);
        for (const [process, until] of visit.leases) if (until < performance.now()) visit.leases.delete(process);
        if (visit.leases.size > 0) continue;
        visits.delete(key);
        departures.set(key, clock.estimate());
        hub.deliver(visit.room, CHANGED);
      }
      for (const [key, at] of departures) if (at < clock.estimate() - DEPARTURE_KEPT_MS) departures.delete(key);
    },
  };
}
