/** How the waits between tries grow. */
export interface BackOff {
  readonly firstMs: number;
  readonly factor: number;
  /** A day by default. */
  readonly longestMs?: number;
  /** Up to this share is added at random, so that many who failed together don't retry together. */
  readonly jitter?: number;
}

const DAY_MS = 86_400_000;

/** The wait before the next try, when `retries` have been made already. */
export function waitMs(backOff: BackOff, retries: number): number {
  const { firstMs, factor, longestMs = DAY_MS, jitter = 0 } = backOff;
  const wait = Math.min(longestMs, firstMs * factor ** retries);
  return Math.round(wait * (1 + jitter * Math.random()));
}
