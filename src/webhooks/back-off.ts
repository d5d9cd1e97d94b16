import { type BackOff, waitMs } from "../platform/back-off";
import type { Failure } from "./post";

/** It starts short, since players are waiting. */
const BACK_OFF: BackOff = { firstMs: 1000, factor: 3, jitter: 0.1 };
/** Their waits come to three days. */
const RETRIES = 13;

/** When to try again after a number of failures in a row. Null if it is time to give up. */
export function retryTime(failures: number, failure: Failure, now: number): number | null {
  if (failures > RETRIES || failure.kind === "gone") return null;
  const asked = { ...BACK_OFF, firstMs: askedDelay(failure.retryAfter ?? "", now) };
  return now + Math.max(waitMs(BACK_OFF, failures - 1), waitMs(asked, 0));
}

/** `Retry-After` is a number of seconds, or a date. */
function askedDelay(header: string, now: number): number {
  return /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now || 0;
}
