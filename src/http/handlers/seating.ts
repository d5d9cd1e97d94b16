/** The ways to come by a seat. */

import { configOf } from "../../platform/config";
import { derive } from "../../protocol/digest";
import type { GameId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import { isRefusal, type Refusal, refuse } from "../../protocol/problems";
import type { SeatUpdate } from "../../protocol/responses";
import { receiptFor } from "../../rpc/caller";
import type { Admission, Arrival, Reply } from "../../rpc/room";
import type { Context, Handler } from "../context";
import { gameIdFrom } from "../game-id";
import { hashToken } from "../middleware/credentials";
import { limitArrivals } from "../middleware/rate-limits";
import { orThrow, ProblemError } from "../problem";
import { NO_STORE } from "../responses";
import { callRoom, inRoom, readRoom, writerOf } from "../rooms";

export const createGame: Handler<"createGame"> = async (c) => {
  const headers = c.req.valid("header");
  await checkMayCreate(c, headers["Create-Secret"]);
  const key = secretKey(headers["Idempotency-Key"]);
  const gameId = gameIdFrom(key);
  const seat = await takeSeat(c, gameId, key, { type: "createGame", ...c.req.valid("json") });
  return c.json(orThrow(seat), 201, { ...NO_STORE, Location: `/v1/games/${gameId}` });
};

export const joinGame: Handler<"joinGame"> = async (c) => {
  await limitArrivals(c, "join");
  const key = secretKey(c.req.valid("header")["Idempotency-Key"]);
  const arrival = { type: "joinGame", ...c.req.valid("json") } as const;
  return c.json(orThrow(await takeSeat(c, c.get("gameId"), key, arrival)), 201, NO_STORE);
};

/**
 * Every step can be repeated: the next game's id comes from the finished game's secret, and the new
 * token from the old. The id is announced last, so that whoever follows it finds a game.
 */
export const rematch: Handler<"rematch"> = async (c) => {
  const headers = c.req.valid("header");
  const writer = writerOf(c, headers["Idempotency-Key"], { type: "rematch" });
  const plan = await readRoom(c, { type: "planRematch", receipt: writer.receipt });

  async function enter(gameId: GameId): Promise<SeatUpdate | Refusal> {
    const seat = await returnTo(c, gameId, plan.arrival);
    if (!isRefusal(seat) || seat.refused !== "game_not_found") return seat;
    // To open it is to create a game, whether for the first time or after its deletion.
    await checkMayCreate(c, headers["Create-Secret"]);
    return takeSeat(c, gameId, c.get("token") ?? "", plan.arrival);
  }
  const first = await enter(plan.nextGameId ?? gameIdFrom(`rematch ${plan.secret}`));
  const seat = orThrow(
    "isAbandoned" in first ? await enter(gameIdFrom(`another ${plan.secret}`)) : first,
  );
  const nextGameId = seat.game.id;
  await inRoom<Reply>(c, (room) => room.execute(writer, { type: "rematch", nextGameId }));
  return c.json(seat, 201, NO_STORE);
};

/** Each time that a player replaces their token there and leaves, they come back with a new one. */
async function returnTo(
  c: Context,
  gameId: GameId,
  arrival: Arrival,
): Promise<SeatUpdate | Refusal> {
  for (let returns = 0; ; returns++) {
    const key = `${c.get("token")}${returns === 0 ? "" : `\n${returns}`}`;
    const seat = await takeSeat(c, gameId, key, arrival, { mayOpen: false });
    if (!("isVacated" in seat) || returns === LIMITS.recoveries) return seat;
  }
}

export async function checkMayCreate(c: Context, secret?: string): Promise<void> {
  await limitArrivals(c, "create");
  checkCreateSecret(c, secret);
}

export function checkCreateSecret(c: Context, sent = ""): void {
  const secret = configOf(c.env).CREATE_SECRET;
  // Hashes are compared, so that the time taken says nothing of the secret.
  if (secret && derive("create", sent) !== derive("create", secret)) {
    throw new ProblemError(refuse("create_secret_required"));
  }
}

export function secretKey(sent: string | undefined): string {
  return sent?.toLowerCase() ?? crypto.randomUUID();
}

/** The token comes from the key, so that a retry finds the same seat and no token is ever stored. */
export async function takeSeat(
  c: Context,
  gameId: GameId,
  key: string,
  arrival: Arrival,
  { mayOpen = true } = {},
): Promise<SeatUpdate | Refusal> {
  const token = derive("token", gameId, key);
  const tokenHash = hashToken(token);
  const receipt = receiptFor(tokenHash, key, arrival);
  const newcomer = { ...c.get("caller"), tokenHash, receipt, mayOpen };
  const admission = await callRoom<Admission>(
    c,
    gameId,
    async (room) => await room.admit(newcomer, gameId, arrival),
    true,
  );
  if (isRefusal(admission)) return admission;
  if (admission.isReplay) c.header("Idempotent-Replayed", "true");
  return { token, playerId: admission.playerId, ...admission.update };
}
