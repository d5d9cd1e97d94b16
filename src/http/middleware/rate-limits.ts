/** Rate limits. Their figures are in wrangler.toml. */

import { countWrite } from "../../platform/write-limit";
import { refuseFor } from "../../protocol/problems";
import type { Context, Middleware } from "../context";
import { orThrow, ProblemError } from "../problem";

/** The two periods that a rate-limit binding can have. A refusal asks for a wait of one period. */
const SHORT_WINDOW_SECONDS = 10;
const LONG_WINDOW_SECONDS = 60;

export const limitWrites: Middleware = async (c, next) => {
  const { tokenHash } = c.get("caller");
  // An app's user has one hash for all their games, and each seat is counted apart.
  const key = c.get("app") ? `${tokenHash} ${c.get("gameId")}` : tokenHash;
  if (key !== null) orThrow(await countWrite(c.env, key));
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
  const { network } = c.get("caller");
  const [limit, key] = c.get("app")
    ? [c.env.APP_ARRIVAL_LIMIT, `${network}`]
    : [c.env.ARRIVAL_LIMIT, `${kind} ${network}`];
  if (!network || (await limit.limit({ key })).success) return;
  const detail = `Too many from your ${c.get("app") ? "app" : "network"} ${kind} games at once. Wait a little.`;
  throw new ProblemError(refuseFor(LONG_WINDOW_SECONDS, detail));
}

/** Each verification is a post to a URL of the caller's choice, and new seats cost them nothing. */
export async function limitVerifications(c: Context): Promise<void> {
  const { network, tokenHash } = c.get("caller");
  if ((await c.env.WEBHOOK_LIMIT.limit({ key: `${network ?? tokenHash}` })).success) return;
  const detail = "Your network is setting webhooks too fast. Wait a little.";
  throw new ProblemError(refuseFor(LONG_WINDOW_SECONDS, detail));
}

/** A deck costs a hundred moves to check, and is checked before any room has seen the token. */
export async function limitLargeBodies(c: Context): Promise<void> {
  const { network } = c.get("caller");
  const limit = c.get("app") ? c.env.APP_ARRIVAL_LIMIT : c.env.DECK_LIMIT;
  if (!network || (await limit.limit({ key: `deck ${network}` })).success) return;
  const detail = "Your network has sent a lot of decks. Wait a little.";
  throw new ProblemError(refuseFor(LONG_WINDOW_SECONDS, detail));
}
