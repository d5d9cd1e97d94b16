/** Rate limits. Their figures are in wrangler.toml. */

import { countUse, countWrite } from "../../platform/rate-limit";
import type { Context, Middleware } from "../context";
import { orThrow } from "../problem";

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
  const detail = "Your network is reading too fast. Wait a little, and follow a stream instead.";
  if (network) orThrow(await countUse(c.env, "READ_LIMIT", key, detail));
  return next();
};

export async function limitArrivals(c: Context, kind: "create" | "join"): Promise<void> {
  const { network } = c.get("caller");
  const [limit, key, whose] = c.get("app")
    ? (["APP_ARRIVAL_LIMIT", `${network}`, "app"] as const)
    : (["ARRIVAL_LIMIT", `${kind} ${network}`, "network"] as const);
  const detail = `Too many from your ${whose} ${kind} games at once. Wait a little.`;
  if (network) orThrow(await countUse(c.env, limit, key, detail));
}

/** Each verification is a post to a URL of the caller's choice, and new seats cost them nothing. */
export async function limitVerifications(c: Context): Promise<void> {
  const { network, tokenHash } = c.get("caller");
  const detail = "Your network is setting webhooks too fast. Wait a little.";
  orThrow(await countUse(c.env, "WEBHOOK_LIMIT", `${network ?? tokenHash}`, detail));
}

/** A deck costs a hundred moves to check, and is checked before any room has seen the token. */
export async function limitLargeBodies(c: Context): Promise<void> {
  const { network } = c.get("caller");
  const limit = c.get("app") ? "APP_ARRIVAL_LIMIT" : "DECK_LIMIT";
  const detail = "Your network has sent a lot of decks. Wait a little.";
  if (network) orThrow(await countUse(c.env, limit, `deck ${network}`, detail));
}
