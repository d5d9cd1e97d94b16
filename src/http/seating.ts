/** The three ways to come by a seat. */

import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { GameUpdate } from "../protocol/responses";
import type { Arrival, Reply } from "../room/messages";
import type { Context, Handler } from "./context";
import { derive, newcomerOf, tokenOf, writerOf } from "./credentials";
import { gameIdFrom, parseGameId } from "./game-id";
import { respond } from "./responses";
import { callRoom, inRoom } from "./rooms";
import { throttleArrival, throttleWrite } from "./throttle";

export const createGame: Handler<"createGame"> = async (c, { call, headers }) => {
  const refusal = (await throttleArrival(c, "create")) ?? whyNotCreate(c, headers["Create-Secret"]);
  if (refusal) return refusal;
  const key = secretKey(headers["Idempotency-Key"]);
  const gameId = gameIdFrom(key);
  return respond(call, await enter(c, gameId, key, call), { Location: `/v1/games/${gameId}` });
};

export const joinGame: Handler<"joinGame"> = async (c, { call, headers }) => {
  const gameId = parseGameId(c.req.param("gameId") ?? "");
  if (isRefusal(gameId)) return gameId;
  const throttled = await throttleArrival(c, "join");
  if (throttled) return throttled;
  return respond(call, await enter(c, gameId, secretKey(headers["Idempotency-Key"]), call));
};

/**
 * Every step can be repeated: the next game's id comes from the finished game's secret, and the new
 * token from the old. The id is announced last, so that whoever follows it finds a game.
 */
export const rematch: Handler<"rematch"> = async (c, valid) => {
  const writer = writerOf(c, valid);
  const departure = await inRoom(c, async (room) => await room.depart(writer));
  if (isRefusal(departure)) return departure;
  const refusal = departure.isFirst
    ? ((await throttleArrival(c, "create")) ?? whyNotCreate(c, valid.headers["Create-Secret"]))
    : await throttleWrite(c, writer.tokenHash);
  if (refusal) return refusal;

  const nextGameId = gameIdFrom(`rematch ${departure.secret}`);
  const seated = await enter(c, nextGameId, tokenOf(c) ?? "", departure.arrival);
  if (isRefusal(seated)) return seated;
  const command = { type: "rematch", nextGameId } as const;
  const announced = await inRoom<Reply>(c, (room) => room.act(writer, command));
  return respond(valid.call, isRefusal(announced) ? announced : seated);
};

/** Hashes are compared, so that the time taken says nothing of the secret. */
function whyNotCreate({ env }: Context, sent = ""): Refusal | null {
  if (!env.CREATE_SECRET || derive("create", sent) === derive("create", env.CREATE_SECRET))
    return null;
  return refuse("create_secret_required");
}

function secretKey(sent: string | undefined): string {
  return sent?.toLowerCase() ?? crypto.randomUUID();
}

async function enter(c: Context, gameId: GameId, key: string, arrival: Arrival): Promise<Reply> {
  const { token, newcomer } = newcomerOf(c, gameId, key, arrival);
  const reply = await callRoom<Reply>(
    c,
    gameId,
    (room) => room.enter(newcomer, gameId, arrival),
    true,
  );
  if (isRefusal(reply)) return reply;
  const withToken = (json: string): string => {
    const update: GameUpdate = JSON.parse(json);
    const joined = update.events.find((event) => event.type === "player_joined");
    return JSON.stringify({ token, playerId: joined?.player.id ?? null, ...update });
  };
  return typeof reply === "string" ? withToken(reply) : { replayed: withToken(reply.replayed) };
}
