/** How the waits between tries grow. */
export interface BackOff {
  readonly firstMs: number;
  readonly factor: number;
  /** A day by default. */
  readonly longestMs?: number;
}

const DAY_MS = 86_400_000;

/** The wait before the next try, when `retries` have been made already. */
export function waitMs({ firstMs, factor, longestMs = DAY_MS }: BackOff, retries: number): number {
  // Jitter, so that all that failed at one moment doesn't try again at one moment.
  return Math.round(Math.min(longestMs, firstMs * factor ** retries) * (1 + Math.random() / 10));
}
