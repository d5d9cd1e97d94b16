/** Rate limits. Their figures are in wrangler.toml. */

import { countWrite } from "../../platform/write-limit";
import type { Operation } from "../../protocol/operations/operation";
import { type ProblemCode, refuseFor } from "../../protocol/problems";
import type { Context, Middleware } from "../context";
import { orThrow, ProblemError, problemResponse } from "../problem";

/** The two periods that a rate-limit binding can have. A refusal asks for a wait of one period. */
const SHORT_WINDOW_SECONDS = 10;
const LONG_WINDOW_SECONDS = 60;
const MOST_BARRED = 10_000;
/** Refusals that tell a stranger whether a game exists. */
const TELLING: ProblemCode[] = ["game_not_found", "unauthorized", "media_not_found"];

const GUESSING = refuseFor(
  LONG_WINDOW_SECONDS,
  "Your network has asked for too many games that don't exist. Check the id, and wait a minute.",
);

/**
 * Addresses that have asked for too many unknown games, and until when. The binding can't be read
 * without counting, and a guesser must be stopped before the lookup that would tell them of a hit.
 */
const barredUntil = new Map<string, number>();

/** Stops an address from finding games by trying ids. */
export function barGuessers({ access }: Operation): Middleware {
  return async (c, next) => {
    const isBarred =
      barredUntil.size > 0 && Date.now() < (barredUntil.get(c.get("caller").network ?? "") ?? 0);
    // Players who share a guesser's network play on, since they have a secret to show.
    const hasSecret = access !== "newcomer" && Boolean(c.get("token") || c.req.param("mediaId"));
    if (isBarred && !hasSecret) throw new ProblemError(GUESSING);

    await next();
    if (!(c.error instanceof ProblemError)) return;
    const { refused } = c.error.refusal;
    if (refused === "game_not_found") await countUnknownGame(c);
    if (isBarred && TELLING.includes(refused)) {
      // Cleared first, or Hono would copy the first answer's headers into this one.
      c.res = undefined;
      c.res = problemResponse(c, GUESSING);
    }
  };
}

export const limitWrites: Middleware = async (c, next) => {
  const { tokenHash } = c.get("caller");
  if (tokenHash !== null) orThrow(await countWrite(c.env, tokenHash));
  return next();
};

/** Spectators are counted apart, so that they can't use up the reads of players on their network. */
export const limitReads: Middleware = async (c, next) => {
  const { network, tokenHash } = c.get("caller");
  const key = `${tokenHash === null ? "spectator" : "seat"} ${network}`;
  if (network && !(await c.env.READ_LIMIT.limit({ key })).success) {
    const detail = "Your network is reading too fast. Wait a little, and follow a stream instead.";
    throw new ProblemError(refuseFor(SHORT_WINDOW_SECONDS, detail));
  }
  return next();
};

export async function limitArrivals(c: Context, kind: "create" | "join"): Promise<void> {
  const address = c.get("caller").network;
  if (!address || (await c.env.ARRIVAL_LIMIT.limit({ key: `${kind} ${address}` })).success) return;
  const detail = `Too many from your network ${kind} games at once. Wait a little.`;
  throw new ProblemError(refuseFor(LONG_WINDOW_SECONDS, detail));
}

/** Each verification is a post to a URL of the caller's choice, and new seats cost them nothing. */
export async function limitVerifications(c: Context): Promise<void> {
  const { network, tokenHash } = c.get("caller");
  if ((await c.env.WEBHOOK_LIMIT.limit({ key: `${network ?? tokenHash}` })).success) return;
  const detail = "Your network is setting webhooks too fast. Wait a little.";
  throw new ProblemError(refuseFor(LONG_WINDOW_SECONDS, detail));
}

async function countUnknownGame(c: Context): Promise<void> {
  const address = c.get("caller").network;
  if (!address || (await c.env.UNKNOWN_GAME_LIMIT.limit({ key: address })).success) return;
  if (barredUntil.size >= MOST_BARRED) barredUntil.clear();
  barredUntil.set(address, Date.now() + LONG_WINDOW_SECONDS * 1000);
}
