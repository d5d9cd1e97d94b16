/** The one alarm that a Durable Object has. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #setFor: number | null = null;

  /** No event is delivered until it has read the alarm that was set before the object slept. */
  constructor(ctx: DurableObjectState) {
    this.#storage = ctx.storage;
    void ctx.blockConcurrencyWhile(async () => {
      this.#setFor = await ctx.storage.getAlarm();
    });
  }

  /** Notes that the alarm is no longer set, because it has fired or was deleted. */
  clear(): void {
    this.#setFor = null;
  }

  /**
   * Each `setAlarm` is billed as a row, and most changes move the time later. So an alarm that is
   * too early is left alone: it fires, finds nothing due, and is set again.
   */
  setNoLaterThan(wanted: number): void {
    const now = Date.now();
    // On Cloudflare the clock stands still inside `alarm()`, and an alarm for that very time is lost.
    const time = Math.max(wanted, now + 1);
    // An alarm in the past may be one that the platform has given up on.
    if (this.#setFor !== null && this.#setFor > now && this.#setFor <= time) return;
    // No await: the output gate holds every response until this write is durable too.
    void this.#storage.setAlarm(time);
    this.#setFor = time;
  }
}
