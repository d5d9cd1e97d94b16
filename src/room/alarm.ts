const SHORTEST_RETRY_MS = 1000;
const UNKNOWN_RETRY_MS = 60_000;
const LONGEST_RETRY_MS = 3_600_000;

/**
 * The room's one alarm. Each `setAlarm` is billed as a row, and nearly every action moves the
 * deadline later, so an alarm that is too early is left alone: it wakes the room, which finds
 * nothing due and sets it again.
 */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #setFor: number | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Learns what an earlier life of the room set. */
  async recall(): Promise<void> {
    this.#setFor = await this.#storage.getAlarm();
  }

  forget(): void {
    this.#setFor = null;
  }

  /** After a failure, waits as long again as the work is overdue, so a broken game can't spin. */
  retry(dueAt: number | undefined, now: number): void {
    const overdue = dueAt === undefined ? UNKNOWN_RETRY_MS : now - dueAt;
    this.ringBy(now + Math.min(LONGEST_RETRY_MS, Math.max(SHORTEST_RETRY_MS, overdue)), now);
  }

  ringBy(time: number, now: number): void {
    // An alarm in the past may be one that the platform has given up on.
    if (this.#setFor !== null && this.#setFor > now && this.#setFor <= time) return;
    // No await: the output gate holds every response until this write is durable too.
    void this.#storage.setAlarm(time);
    this.#setFor = time;
  }
}
