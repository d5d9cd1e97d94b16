/** What the room must do by itself and when, on the one alarm that a Durable Object has. */

import { Alarm } from "../platform/alarm";
import { type BackOff, waitMs } from "../platform/back-off";

/** When each task is next due, in milliseconds since the epoch. Null if it isn't. */
export interface DueTimes {
  /** A clock runs out, or a lightning window closes. */
  readonly deadline: number | null;
  /** A bot has thought for long enough. */
  readonly botMove: number | null;
  /** Someone has been gone for their `awaySeconds`, or may have been. */
  readonly absence: number | null;
  /** The room checks that other objects have heard what it told them. */
  readonly outboxes: number | null;
  /** The game is deleted. */
  readonly expiry: number;
}

/** A task may fail in passing, while players wait. A game that can't be read needs an operator. */
const RETRIES = {
  task: { firstMs: 1000, factor: 2 },
  loading: { firstMs: 60_000, factor: 4 },
} satisfies Record<string, BackOff>;

/** The key under which failed alarms are counted. Memory would forget them. */
const FAILURES = "loadFailures";

export class Schedule {
  readonly #kv: SyncKvStorage;
  readonly #alarm: Alarm;
  /** Set while the alarm's handler runs. */
  #handling: { due?: DueTimes } | null = null;

  constructor(ctx: DurableObjectState) {
    this.#kv = ctx.storage.kv;
    this.#alarm = new Alarm(ctx);
  }

  /** Makes sure that the alarm fires by the earliest of these times. */
  set(due: DueTimes): void {
    if (this.#handling) this.#handling.due = due;
    else this.#alarm.setNoLaterThan(earliestOf(Object.values(due)));
  }

  /** Notes that the alarm was deleted. */
  clear(): void {
    this.#alarm.clear();
    if (this.#handling) this.#handling = {};
  }

  /** Runs the alarm's tasks, and then sets it once, for what is still due after all of them. */
  handleAlarm(runTasks: () => void): void {
    this.#alarm.clear();
    this.#handling = {};
    let due: DueTimes | undefined;
    try {
      runTasks();
      due = this.#handling.due;
    } finally {
      this.#handling = null;
    }
    if (due) this.set(due);
    // Even a delete is a write, which would leave a table behind in a room with no game.
    if (this.#kv.get(FAILURES)) this.#kv.delete(FAILURES);
  }

  retry(failed: keyof typeof RETRIES): void {
    const failures = this.#kv.get<number>(FAILURES) ?? 0;
    this.#alarm.setNoLaterThan(Date.now() + waitMs(RETRIES[failed], failures));
    this.#kv.put(FAILURES, failures + 1);
  }
}

/** Infinity if nothing is due. */
export function earliestOf(times: (number | null)[]): number {
  return Math.min(...times.filter((time) => time !== null));
}
