import type { Refusal, Seat } from "@/games/contract";
import { phrase } from "@/messages/phrase";

export interface PendingAction<Action> {
  seat: Seat;
  seq: number;
  action: Action;
}

interface Entry<Action> {
  pending: PendingAction<Action>;
  answered: boolean;
  /** How often it was refused as out of order although every earlier action had its answer. */
  outOfOrderCount: number;
  settle(refusal: Refusal | null): void;
}

export interface Transport<Action> {
  /** Resolves to null if the action was accepted, and rejects if nobody knows. */
  send(pending: PendingAction<Action>): Promise<Refusal | null>;
  /** Called with the actions that the view does not show yet. */
  onChange(pending: PendingAction<Action>[]): void;
}

const RESEND_AFTER_FAILURE_MS = 700;
const RESEND_AFTER_SILENCE_MS = 4000;
const MOST_PENDING = 300;

/** Numbers a player's actions, sends each at once, and resends it until it is answered. */
export class Outbox<Action> {
  private entries: Entry<Action>[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private answers: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly transport: Transport<Action>,
    private lastSeqs: number[],
  ) {}

  /** Resolves once the action has been accepted (null) or refused. */
  push(seat: Seat, action: Action): Promise<Refusal | null> {
    if (this.entries.length >= MOST_PENDING) {
      return Promise.resolve({ code: "too-many", phrase: phrase("match.notGettingThrough") });
    }
    const last = this.entries.findLast(({ pending }) => pending.seat === seat)?.pending.seq ?? this.lastSeqs[seat];
    const answer = new Promise<Refusal | null>((settle) => {
      const entry = { pending: { seat, seq: last + 1, action }, answered: false, outOfOrderCount: 0, settle };
      this.keep([...this.entries, entry]);
      this.send(entry);
    });
    this.answers = Promise.all([this.answers, answer]).then(() => undefined);
    if (this.timer === undefined) this.resendIn(RESEND_AFTER_SILENCE_MS);
    return answer;
  }

  /** Takes note of each seat's last action that the view shows. */
  confirm(lastSeqs: number[]): void {
    this.lastSeqs = lastSeqs;
    this.drop(({ pending }) => pending.seq <= lastSeqs[pending.seat], null);
  }

  /** Resolves once all that was pushed so far has its answer. */
  async drained(): Promise<void> {
    await this.answers;
  }

  private keep(entries: Entry<Action>[]): void {
    this.entries = entries;
    this.transport.onChange(entries.map(({ pending }) => pending));
  }

  private drop(test: (entry: Entry<Action>) => boolean, refusal: Refusal | null): void {
    const dropped = this.entries.filter(test);
    if (dropped.length === 0) return;
    this.keep(this.entries.filter((entry) => !dropped.includes(entry)));
    for (const entry of dropped) entry.settle(refusal);
    this.resendIn(RESEND_AFTER_SILENCE_MS);
  }

  private send(entry: Entry<Action>): void {
    this.transport.send(entry.pending).then(
      (refusal) => this.answer(entry, refusal),
      () => this.resendIn(RESEND_AFTER_FAILURE_MS),
    );
  }

  private answer(entry: Entry<Action>, refusal: Refusal | null): void {
    if (!this.entries.includes(entry)) return;
    if (!refusal) {
      entry.answered = true;
      entry.settle(null);
      return this.resendIn(RESEND_AFTER_SILENCE_MS);
    }
    if (refusal.code === "too-many") return this.resendIn(RESEND_AFTER_FAILURE_MS);
    // It overtook an earlier action, or that one was lost.
    const first = this.entries.find(({ answered }) => !answered) === entry;
    if (refusal.code === "out-of-order" && (!first || ++entry.outOfOrderCount < 3))
      return this.resendIn(RESEND_AFTER_FAILURE_MS);
    // A refusal uses no number, so what was sent after it can never apply.
    this.drop(({ pending }) => pending.seat === entry.pending.seat && pending.seq >= entry.pending.seq, refusal);
  }

  private resendIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.entries.every(({ answered }) => answered)) return;
    this.timer = setTimeout(() => {
      for (const entry of this.entries) if (!entry.answered) this.send(entry);
      this.resendIn(RESEND_AFTER_SILENCE_MS);
    }, ms);
  }
}
