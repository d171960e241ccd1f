import { setTimeout as sleep } from "node:timers/promises";
import { Outbox } from "../../app/_lib/outbox";
import { pick } from "../../games/random";
import { MODES } from "../../games/registry";
import { newAccount, overHttp, overSocket } from "../client";
import { MOVES } from "./moves";

/** Few, so that matches of the same players end together. */
const PLAYERS = 4;

/**
 * Plays match after match of every mode at once, through the pages' own client and outbox, until told to stop. `record`
 * holds all that the clients were told.
 */
export async function startPlayers(urls, random) {
  const record = { answered: [], watchers: [], surprises: [] };
  const sockets = new Set();
  const state = { ending: false, abandoned: false };
  const anyUrl = () => pick(urls, random);

  const players = [];
  for (let number = 0; number < PLAYERS; number++) {
    const cookie = await newAccount(anyUrl(), `Player ${number}`);
    const onSocket = (socket) => sockets.add(socket.once("close", () => sockets.delete(socket)));
    players.push({ live: overSocket(anyUrl, cookie, { onSocket }), http: () => overHttp(anyUrl(), cookie) });
  }

  /** Resolves to `{ value }` or `{ refusal }`, and rejects if nobody knows. No fault excuses a 500. */
  function verdict(call) {
    return call.then(
      (value) => ({ value }),
      (error) => {
        if (error.data?.httpStatus === 500) record.surprises.push(`${error.data.path} answered 500`);
        return error.data?.refusal ? { refusal: error.data.refusal } : Promise.reject(error);
      },
    );
  }

  async function insist(call) {
    while (!state.abandoned) {
      const answer = await verdict(call()).catch(() => sleep(150));
      if (answer) return answer.value;
    }
    return new Promise(() => undefined);
  }

  async function send(api, id, letter) {
    if (state.abandoned) return { code: "abandoned" };
    const { value, refusal } = await verdict(api.match.act.mutate({ id, ...letter }));
    if (value) record.answered.push({ id, ...letter, version: value.version });
    return refusal ?? null;
  }

  function watch(player, id, onMatch) {
    const watcher = { id, entries: [], match: null };
    record.watchers.push(watcher);
    const subscription = player.live.match.watch.subscribe(
      { id },
      {
        onData({ data: { match, entries } }) {
          watcher.entries.push(...entries);
          watcher.match = match;
          onMatch?.(match);
          if (match.status === "finished") subscription.unsubscribe();
        },
        onError: (error) => record.surprises.push(`A subscription ended: ${error.message}`),
      },
    );
    return watcher;
  }

  async function sit(player, id, moves) {
    const first = await insist(() => player.http().match.get.query({ id }));
    const seat = first.seats.findIndex(({ mine }) => mine);
    const lastSeqs = ({ seats }) => seats.map(({ lastSeq }) => lastSeq);
    const outbox = new Outbox(
      {
        send(letter) {
          // Now and then a copy goes by another way, at once or much later.
          if (random.below(8) === 0)
            sleep(pick([0, 0, 500], random))
              .then(() => send(player.http(), id, letter))
              .catch(() => undefined);
          return send(player.live, id, letter);
        },
        onChange: () => undefined,
      },
      lastSeqs(first),
    );
    const watcher = watch(player, id, (match) => outbox.confirm(lastSeqs(match)));

    let acted = -1;
    while (watcher.match?.status !== "finished" && !state.abandoned) {
      await sleep(20 + random.below(100));
      const { match } = watcher;
      if (!match || match.status === "finished") continue;
      if (match.version >= moves || state.ending) {
        await insist(() => player.http().match.resign.mutate({ id }));
      } else if (match.activeSeats.includes(seat) && match.seats[seat].lastSeq > acted) {
        const refusal = await outbox.push(seat, MOVES[match.game](match.view, random));
        if (!refusal) acted = match.seats[seat].lastSeq;
      }
    }
  }

  async function open(mode, seated, bots) {
    const [host, ...rest] = seated;
    if (mode.seats.max === 1) return (await insist(() => host.http().match.start.mutate({ mode: mode.id }))).id;
    const terms = { mode: mode.id, seats: seated.length + bots.length, bots };
    const { id } = await insist(() => host.http().lobby.create.mutate(terms));
    for (const player of rest) await insist(() => player.http().lobby.join.mutate({ id }));
    for (;;) {
      const { matchId } = await insist(() => host.http().lobby.get.query({ id }));
      if (matchId) return matchId;
      await sleep(200);
    }
  }

  async function table(mode) {
    for (let round = 0; !state.ending; round++) {
      const from = random.below(PLAYERS);
      const [spectator, ...others] = players.map((_, next) => players[(from + next) % PLAYERS]);
      const seated = others.slice(0, Math.min(mode.seats.max, 2));
      const bots = mode.hasBots && mode.seats.max > 2 && round % 4 === 3 ? ["novice"] : [];
      const id = await open(mode, seated, bots);
      watch(spectator, id);
      const moves = 6 + random.below(30);
      await Promise.all(seated.map((player) => sit(player, id, moves)));
    }
  }

  const playing = Promise.all([...MODES, ...MODES].map(table));
  return {
    record,
    dropSockets() {
      for (const socket of sockets) if (random.below(3) > 0) socket.terminate();
    },
    /** Resolves once every match has been ended. */
    finish() {
      state.ending = true;
      return playing;
    },
    abandon: () => void Object.assign(state, { ending: true, abandoned: true }),
  };
}
