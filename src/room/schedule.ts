/** What the room must do by itself and when, on the one alarm that a Durable Object has. */

import { Alarm } from "../platform/alarm";
import { waitMs } from "../platform/back-off";

/** When each task is next due, in milliseconds since the epoch. Null if it isn't. */
export interface DueTimes {
  /** A clock runs out, or a lightning window closes. */
  readonly deadline: number | null;
  /** A bot has thought for long enough. */
  readonly botMove: number | null;
  /** The directory is told again about the lobby. */
  readonly listing: number | null;
  /** The room checks that the game's webhooks have heard of its commits. */
  readonly outbox: number | null;
  /** The game is deleted. */
  readonly expiry: number;
}

const SECOND_MS = 1000;
const DAY_MS = 86_400_000;
/** The key under which the failures to load are counted. Memory would forget them. */
const LOAD_FAILURES = "loadFailures";

export class Schedule {
  readonly #kv: SyncKvStorage;
  readonly #alarm: Alarm;

  constructor(ctx: DurableObjectState) {
    this.#kv = ctx.storage.kv;
    this.#alarm = new Alarm(ctx);
  }

  /** Notes that the alarm is no longer set, because it has fired or was deleted. */
  clear(): void {
    this.#alarm.clear();
  }

  /** Makes sure that the alarm fires by the earliest of these times. */
  set(due: DueTimes): void {
    this.#alarm.setNoLaterThan(earliestOf(due));
  }

  /** Exponential back-off: the delay is the time that the task is overdue, so each retry doubles it. */
  retryOverdue(due: DueTimes): void {
    const delay = Math.min(DAY_MS, Math.max(SECOND_MS, Date.now() - earliestOf(due)));
    this.#alarm.setNoLaterThan(Date.now() + delay);
  }

  /** A game that can't be read has no due time. The delay starts at a minute, and quadruples. */
  retryLoading(): void {
    const failures = this.#kv.get<number>(LOAD_FAILURES) ?? 0;
    this.#alarm.setNoLaterThan(Date.now() + waitMs({ firstMs: 60_000, factor: 4 }, failures));
    this.#kv.put(LOAD_FAILURES, failures + 1);
  }

  /** The next failure to load starts again from a minute. */
  forgetFailures(): void {
    // Even a delete is a write, which would leave a table behind in a room with no game.
    if (this.#kv.get(LOAD_FAILURES)) this.#kv.delete(LOAD_FAILURES);
  }
}

function earliestOf(due: DueTimes): number {
  return Math.min(...Object.values(due).filter((time) => time !== null));
}
