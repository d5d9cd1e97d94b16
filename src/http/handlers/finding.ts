/** Open tables and quick match, through the directory of a language. */

import { derive } from "../../protocol/digest";
import type { GameId } from "../../protocol/ids";
import type { OpenGame } from "../../protocol/open-games";
import { isRefusal, type ProblemCode, refuse } from "../../protocol/problems";
import { hashNetwork } from "../../rpc/caller";
import type { Handler } from "../context";
import { gameIdFrom } from "../game-id";
import { checkCreateSecret, checkMayCreate, playerSeekerOf, takeSeat } from "../newcomers";
import { ProblemError } from "../problem";
import { NO_STORE } from "../responses";
import { callObject } from "../rooms";

const CACHE_MS = 2000;
/** Each try takes a stale table out of the directory, so more than two or three are rare. */
const MOST_TRIES = 10;
/** The refusals that prove that a table gave no seat. After a failure, it may have. */
const NO_SEAT: ProblemCode[] = [
  "game_full",
  "game_started",
  "game_finished",
  "rate_limited",
  "network_barred",
];

/** By language, so that a crowd of readers costs the directory one call from each isolate. */
const cache = new Map<string, { items: OpenGame[]; until: number }>();

export const listGames: Handler<"listGames"> = async (c) => {
  checkCreateSecret(c, c.req.valid("header")["Create-Secret"]);
  const { language = "en" } = c.req.valid("query");
  let cached = cache.get(language);
  if (!cached || Date.now() >= cached.until) {
    const list = async (): Promise<OpenGame[]> =>
      await c.env.DIRECTORIES.getByName(language).list();
    cached = { items: await callObject(list, true), until: Date.now() + CACHE_MS };
    cache.set(language, cached);
  }
  return c.json({ items: cached.items }, 200, NO_STORE);
};

export const findMatch: Handler<"findMatch"> = async (c) => {
  const headers = c.req.valid("header");
  const seeker = playerSeekerOf(c, headers["Idempotency-Key"]);
  await checkMayCreate(c, headers["Create-Secret"]);
  const keyHash = derive("match", seeker.request);
  const { name, language = "en" } = c.req.valid("json");

  let refusedBy: GameId | null = null;
  const from = { network: hashNetwork(c.get("caller").network), isBarred: false };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const newId = gameIdFrom(crypto.randomUUID());
    const assign = async (): Promise<GameId> =>
      await c.env.DIRECTORIES.getByName(language).assign(keyHash, newId, refusedBy, from);
    const gameId: GameId = await callObject(assign, true);
    const seat = await takeSeat(c, gameId, seeker, { type: "findMatch", name, language });
    if (!isRefusal(seat))
      return c.json(seat, 201, { ...NO_STORE, Location: `/v1/games/${gameId}` });
    if (!NO_SEAT.includes(seat.refused)) throw new ProblemError(seat);
    refusedBy = gameId;
    from.isBarred = seat.refused === "network_barred";
  }
  throw new ProblemError(refuse("unavailable"));
};
