import type { Alarm } from "../platform/alarm";
import type { Env } from "../platform/env";
import type { GameId } from "../protocol/ids";
import { attemptDelivery } from "./attempt";
import { isReady, type Registration } from "./registration";
import type { Store } from "./store";

/** How long after a crash deliveries go on. Under ten seconds, so the alarm finds memory intact. */
const WATCHDOG_MS = 8000;

/** Runs one loop of attempts for each webhook that is behind, all at once, and keeps the alarm set. */
export class Deliveries {
  readonly #ctx: DurableObjectState;
  readonly #env: Env;
  readonly #store: Store;
  readonly #alarm: Alarm;
  readonly #onGameGone: () => void;
  readonly #running = new Map<string, AbortController>();
  /** Tokens that have nothing to deliver. After an eviction, each asks the room once more. */
  readonly #caughtUp = new Set<string>();

  constructor(
    ctx: DurableObjectState,
    env: Env,
    store: Store,
    alarm: Alarm,
    onGameGone: () => void,
  ) {
    this.#ctx = ctx;
    this.#env = env;
    this.#store = store;
    this.#alarm = alarm;
    this.#onGameGone = onGameGone;
  }

  noteNews(): void {
    this.#caughtUp.clear();
    this.resume();
  }

  /** Starts each loop that has work and isn't waiting to retry. */
  resume(): void {
    const { owner } = this.#store;
    if (!owner) return;
    for (const [tokenHash, webhook] of this.#store.all()) {
      if (this.#running.has(tokenHash) || !this.#hasWork(tokenHash, webhook)) continue;
      const loop = new AbortController();
      this.#running.set(tokenHash, loop);
      this.#ctx.waitUntil(this.#run(owner.gameId, tokenHash, loop.signal));
    }
    this.#setAlarm();
  }

  /** Ends a token's loop and its post, and keeps them from saving anything more. */
  cancel(tokenHash: string): void {
    this.#running.get(tokenHash)?.abort();
    this.#running.delete(tokenHash);
    this.#caughtUp.delete(tokenHash);
  }

  async #run(gameId: GameId, tokenHash: string, signal: AbortSignal): Promise<void> {
    const save = (webhook: Registration): void => {
      // The links may have moved to another port during the attempt.
      const { origin } = this.#store.get(tokenHash) ?? webhook;
      if (!signal.aborted) this.#store.put(tokenHash, { ...webhook, origin });
    };
    const attempt = { env: this.#env, gameId, tokenHash, signal, save };
    let webhook = this.#store.get(tokenHash);
    while (webhook && this.#hasWork(tokenHash, webhook)) {
      // Marked beforehand, so that news which comes during the attempt unmarks it.
      this.#caughtUp.add(tokenHash);
      const result = await attemptDelivery(attempt, webhook);
      if (signal.aborted) return;
      if (result === "game_gone") return this.#onGameGone();
      if (result === "seat_gone") this.#store.forget(tokenHash);
      if (result !== "caught_up") this.#caughtUp.delete(tokenHash);
      webhook = this.#store.get(tokenHash);
    }
    this.#running.delete(tokenHash);
    if (webhook?.retryAt) this.#setAlarm();
  }

  #hasWork(tokenHash: string, webhook: Registration): boolean {
    return !this.#caughtUp.has(tokenHash) && isReady(webhook, Date.now());
  }

  #setAlarm(): void {
    const { owner } = this.#store;
    if (!owner) return;
    const dueTimes = this.#store
      .all()
      .map(([tokenHash, { retryAt }]) =>
        this.#running.has(tokenHash) ? Date.now() + WATCHDOG_MS : (retryAt ?? owner.sweepAt),
      );
    this.#alarm.setNoLaterThan(Math.min(owner.sweepAt, ...dueTimes));
  }
}
