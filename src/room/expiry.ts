import type { Config } from "../platform/config";
import { deadlineOf } from "../rules/decide";
import type { State } from "../rules/state";

/** A game never expires while a clock runs, so one played by correspondence survives. */
export function expiryOf(state: State, { RETENTION_SECONDS }: Config): number {
  const retainedUntil = Date.parse(state.retainedFrom) + RETENTION_SECONDS * 1000;
  const expiry = Math.max(retainedUntil, deadlineOf(state) ?? 0);
  if (Number.isNaN(expiry)) throw new Error("The stored game has a time that is not one");
  return expiry;
}
