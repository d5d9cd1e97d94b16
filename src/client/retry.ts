import { isProblem } from "./problem.js";

const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 5000;

/** Whether trying again could help: the network failed, or the server asked for patience. */
export function isPassing(error: unknown): boolean {
  return !isProblem(error) || error.status >= 500 || error.status === 429 || error.status === 408;
}

/** Backs off with jitter, so that a table's clients don't all return at once. */
export function delayAfter(error: unknown, failures: number): number {
  const backoff = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures);
  const asked = isProblem(error) ? error.retryAfterMs : 0;
  return asked + backoff * (0.5 + Math.random() / 2);
}

/** Resolves early if the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", done);
  });
}

export async function retrying<Result>(
  attempt: () => Promise<Result>,
  patienceMs: number,
  signal?: AbortSignal,
): Promise<Result> {
  const giveUpAt = Date.now() + patienceMs;
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      const delay = delayAfter(error, failures);
      if (!isPassing(error) || Date.now() + delay > giveUpAt) throw error;
      await pause(delay, signal);
    }
  }
}

/** Aborts when its parent does, or when it has not been fed for too long. */
export interface Watchdog {
  readonly signal: AbortSignal;
  feed(): void;
  /** Aborts whatever still listens. */
  end(): void;
}

/** A connection that dies silently never fails by itself. */
export function watchdog(ms: number, parent?: AbortSignal): Watchdog {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const abort = (reason: unknown): void => {
    if (timer) clearTimeout(timer);
    parent?.removeEventListener("abort", end);
    controller.abort(reason);
  };
  const end = (): void => abort(parent?.reason);
  const feed = (): void => {
    if (timer) clearTimeout(timer);
    if (controller.signal.aborted) return;
    timer = setTimeout(() => abort(new Error(`The server was silent for ${ms} ms`)), ms);
  };
  parent?.addEventListener("abort", end);
  feed();
  return { signal: controller.signal, feed, end };
}
