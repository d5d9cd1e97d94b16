/** Rate limits. Their figures are in wrangler.toml. */

import { type Refusal, refuse } from "../protocol/problems";
import type { Context } from "./context";

const BAR_MS = 60_000;
const MOST_BARRED = 10_000;

/**
 * Addresses that have asked for too many unknown games, and until when. The binding can't be read
 * without counting, and a guesser must be stopped before the lookup that would tell them of a hit.
 */
const barredUntil = new Map<string, number>();

export async function throttleArrival(
  c: Context,
  kind: "create" | "join",
): Promise<Refusal | null> {
  const address = addressOf(c);
  if (!address) return null;
  const { success } = await c.env.ARRIVAL_LIMIT.limit({ key: `${kind} ${address}` });
  return success
    ? null
    : refuse("rate_limited", `Too many from your network ${kind} games at once. Wait a little.`);
}

export async function throttleWrite(c: Context, tokenHash: string | null): Promise<Refusal | null> {
  if (tokenHash === null) return null;
  const { success } = await c.env.WRITE_LIMIT.limit({ key: tokenHash });
  return success ? null : refuse("rate_limited", "Your seat is writing too fast. Wait a little.");
}

export const GUESSING: Refusal = refuse(
  "rate_limited",
  "Your network has asked for too many games that don't exist. Check the id, and wait a minute.",
);

export function isBarred(c: Context): boolean {
  return barredUntil.size > 0 && Date.now() < (barredUntil.get(addressOf(c) ?? "") ?? 0);
}

export async function countUnknownGame(c: Context): Promise<void> {
  const address = addressOf(c);
  if (!address || (await c.env.UNKNOWN_GAME_LIMIT.limit({ key: address })).success) return;
  if (barredUntil.size >= MOST_BARRED) barredUntil.clear();
  barredUntil.set(address, Date.now() + BAR_MS);
}

/** Cloudflare sets the header. An IPv6 subscriber has a whole /64, so that counts as one address. */
function addressOf(c: Context): string | undefined {
  const address = c.req.header("CF-Connecting-IP");
  if (!address?.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
