import type { Config } from "../platform/config";
import { deadlineOf } from "../rules/decide";
import type { State } from "../rules/state";

const DAY_MS = 86_400_000;

/** A game never expires while a clock runs, so one played by correspondence survives. */
export function expiryOf(state: State, { RETENTION_SECONDS, KEEP_GAMES_UNTIL }: Config): number {
  const retainedUntil = Date.parse(state.retainedFrom) + RETENTION_SECONDS * 1000;
  // Kept games go in the course of a day, by their ids, or all their rooms would wake at once.
  const keptUntil = KEEP_GAMES_UNTIL ? KEEP_GAMES_UNTIL + (parseInt(state.id, 36) % DAY_MS) : 0;
  const expiry = Math.max(retainedUntil, keptUntil, deadlineOf(state) ?? 0);
  if (Number.isNaN(expiry)) throw new Error("The stored game has a time that is not one");
  return expiry;
}
