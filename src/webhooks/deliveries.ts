import type { Alarm } from "../platform/alarm";
import type { Env } from "../platform/env";
import type { GameId } from "../protocol/ids";
import { attemptDelivery } from "./attempt";
import { attemptPush } from "./push-attempt";
import { atPortOf, isReady, type Registration } from "./registration";
import type { Store } from "./store";

/** How long after a crash deliveries go on. Each alarm costs two rows, so one serves for many posts. */
const WATCHDOG_MS = 30_000;
/** After an alarm it is under ten seconds, so that the next finds memory intact and sets no other. */
const RECHECK_MS = 8000;

/** Runs one loop of attempts for each webhook that is behind, all at once, and keeps the alarm set. */
export class Deliveries {
  readonly #ctx: DurableObjectState;
  readonly #env: Env;
  readonly #store: Store;
  readonly #alarm: Alarm;
  readonly #onGameGone: () => void;
  readonly #running = new Map<string, AbortController>();
  /** Webhooks that have nothing to deliver. After an eviction, each asks the room once more. */
  readonly #caughtUp = new Set<string>();
  /** Webhooks of which this instance knows that no attempt was cut off. */
  readonly #uncut = new Set<string>();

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
  resume({ isAlarm = false } = {}): void {
    const { owner } = this.#store;
    if (!owner) return;
    for (const [name, webhook] of this.#store.all()) {
      if (this.#running.has(name) || !this.#hasWork(name, webhook)) continue;
      const loop = new AbortController();
      this.#running.set(name, loop);
      this.#ctx.waitUntil(this.#run(owner.gameId, name, loop.signal));
    }
    this.#setAlarm(isAlarm ? RECHECK_MS : WATCHDOG_MS);
  }

  /** Ends a webhook's loop and its post, and keeps them from saving anything more. */
  cancel(name: string): void {
    // Its post may have arrived, and nothing of that is stored.
    if (this.#running.has(name)) this.#uncut.delete(name);
    this.#running.get(name)?.abort();
    this.#running.delete(name);
    this.#caughtUp.delete(name);
  }

  /** For a webhook that starts afresh, whose backlog needn't begin with a single command. */
  noteNew(name: string): void {
    this.#uncut.add(name);
  }

  async #run(gameId: GameId, name: string, signal: AbortSignal): Promise<void> {
    const save = (webhook: Registration): void => {
      // The links may have moved to another port during the attempt.
      const latest = this.#store.get(name);
      const moved = latest && "origin" in latest ? atPortOf(latest.origin, webhook) : webhook;
      if (!signal.aborted) this.#store.put(name, moved);
    };
    const attempt = { env: this.#env, gameId, name, signal, save };
    let webhook = this.#store.get(name);
    while (webhook && this.#hasWork(name, webhook)) {
      // Marked beforehand, so that news which comes during the attempt unmarks it.
      this.#caughtUp.add(name);
      const next = { ...attempt, mayBeRetry: !this.#uncut.has(name) };
      const result = await ("subscription" in webhook
        ? attemptPush(next, webhook)
        : attemptDelivery(next, webhook));
      if (signal.aborted) return;
      if (
        result === "caught_up" ||
        this.#store.get(name)?.deliveredThrough !== webhook.deliveredThrough
      )
        this.#uncut.add(name);
      if (result === "game_gone") return this.#onGameGone();
      if (result === "over") this.#store.forget(name);
      if (result !== "caught_up") this.#caughtUp.delete(name);
      webhook = this.#store.get(name);
    }
    this.#running.delete(name);
    if (this.#store.owner?.isGameGone && this.#store.names().length === 0) this.#onGameGone();
    else if (webhook?.retryAt || webhook?.recheckAt) this.#setAlarm(WATCHDOG_MS);
  }

  #hasWork(name: string, webhook: Registration): boolean {
    const isRecheckDue = Date.now() >= (webhook.recheckAt ?? Infinity);
    return (isRecheckDue || !this.#caughtUp.has(name)) && isReady(webhook, Date.now());
  }

  #setAlarm(watchdogMs: number): void {
    const { owner } = this.#store;
    if (!owner) return;
    const dueTimes = this.#store
      .all()
      .map(([name, { retryAt, recheckAt }]) =>
        this.#running.has(name) ? Date.now() + watchdogMs : (retryAt ?? recheckAt ?? owner.sweepAt),
      );
    this.#alarm.setNoLaterThan(Math.min(owner.sweepAt, ...dueTimes));
  }
}
