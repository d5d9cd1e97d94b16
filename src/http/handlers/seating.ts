/** The ways to come by a seat. */

import { accountOf } from "../../platform/app-accounts";
import type { GameId } from "../../protocol/ids";
import { isRefusal, type Refusal } from "../../protocol/problems";
import type { SeatUpdate } from "../../protocol/responses";
import type { NextSeat, Reply } from "../../rpc/room";
import type { Context, Handler } from "../context";
import { gameIdFrom } from "../game-id";
import { limitArrivals } from "../middleware/rate-limits";
import {
  appSeeker,
  checkMayCreate,
  playerSeekerOf,
  type Seeker,
  seekerOf,
  takeSeat,
} from "../newcomers";
import { badField, orThrow } from "../problem";
import { NO_STORE } from "../responses";
import { callObject, inRoom, readRoom, writerOf } from "../rooms";

export const createGame: Handler<"createGame"> = async (c) => {
  const headers = c.req.valid("header");
  const body = c.req.valid("json");
  const seeker = seekerOf(c, headers["Idempotency-Key"]);
  const { app } = seeker;
  if (body.label !== undefined && !app)
    throw badField("/label", "invalid_value", "Only an app can give a label.");
  if (body.name !== undefined && app?.user === null)
    throw badField(
      "/name",
      "invalid_value",
      "Your key alone hosts without playing. Send `KEY.USER` to play.",
    );
  await checkMayCreate(c, headers["Create-Secret"]);

  const gameId = gameIdFrom(seeker.request);
  const label =
    app && body.label !== undefined ? { appId: app.appId, text: body.label } : undefined;
  const seat = await takeSeat(c, gameId, { ...seeker, label }, { type: "createGame", ...body });
  return c.json(orThrow(seat), 201, { ...NO_STORE, Location: `/v1/games/${gameId}` });
};

export const joinGame: Handler<"joinGame"> = async (c) => {
  const seeker = playerSeekerOf(c, c.req.valid("header")["Idempotency-Key"]);
  await limitArrivals(c, "join");
  const arrival = { type: "joinGame", ...c.req.valid("json") } as const;
  return c.json(orThrow(await takeSeat(c, c.get("gameId"), seeker, arrival)), 201, NO_STORE);
};

/**
 * Every step can be repeated: the next game's id comes from the finished game's secret, and the new
 * token from the old. The id is announced last, so that whoever follows it finds a game.
 */
export const rematch: Handler<"rematch"> = async (c) => {
  const headers = c.req.valid("header");
  const writer = writerOf(c, headers["Idempotency-Key"], { type: "rematch" });
  const plan = await readRoom(c, { type: "planRematch", receipt: writer.receipt });
  const seeker = { ...(await returningSeeker(c, plan)), label: plan.label };

  async function enter(gameId: GameId): Promise<SeatUpdate | Refusal> {
    const seat = await takeSeat(c, gameId, { ...seeker, mayOpen: false }, plan.arrival);
    if (!isRefusal(seat) || seat.refused !== "game_not_found") return seat;
    // To open it is to create a game, whether for the first time or after its deletion.
    await checkMayCreate(c, headers["Create-Secret"]);
    const deck = plan.hasDeck && { deck: JSON.parse(await readRoom(c, { type: "deck" })) };
    return takeSeat(c, gameId, seeker, { ...plan.arrival, ...deck });
  }
  const first = await enter(plan.nextGameId ?? gameIdFrom(`rematch ${plan.secret}`));
  const seat = orThrow(
    "isAbandoned" in first ? await enter(gameIdFrom(`another ${plan.secret}`)) : first,
  );
  const nextGameId = seat.game.id;
  await inRoom<Reply>(c, (room) => room.execute(writer, { type: "rematch", nextGameId }));
  return c.json(seat, 201, NO_STORE);
};

/** An app's seat goes on as that app's, whether its key or its token asks, so both reach one seat. */
async function returningSeeker(c: Context, { appUser }: NextSeat): Promise<Seeker> {
  const account = appUser && (await callObject(() => accountOf(c.env, appUser.appId), true));
  if (appUser && account) return appSeeker(account, appUser.user, c.get("app") !== undefined);
  const secret = c.get("token") ?? "";
  return { secret, request: secret };
}
