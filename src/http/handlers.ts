import { type Call, OPERATIONS, type OperationId } from "../protocol/operations";
import { isRefusal, type Refusal } from "../protocol/problems";
import type { Command, Query, Reply } from "../room/messages";
import type { Context } from "./context";
import { callerOf, newcomerOf, writerOf } from "./credentials";
import { gameIdFrom } from "./game-id";
import { jsonResponse } from "./responses";
import { inRoom } from "./rooms";
import type { Valid } from "./validate";

export type Handler<Id extends OperationId> = (
  c: Context,
  valid: Valid<Id>,
) => Promise<Response | Refusal> | Response | Refusal;

/** Operations that need more than one plain call to the room. */
const OWN_HANDLERS = {
  async createGame(c, { call, key }) {
    const secret = key?.toLowerCase() ?? crypto.randomUUID();
    const gameId = gameIdFrom(secret);
    const { token, newcomer } = newcomerOf(c, gameId, secret, call);
    const reply = await c.env.GAMES.getByName(gameId).create(newcomer, gameId, call);
    return respond(call, withToken(reply, token), { Location: `/v1/games/${gameId}` });
  },
  async joinGame(c, { call, key }) {
    const secret = key?.toLowerCase() ?? crypto.randomUUID();
    const reply = await inRoom(c, async (room, gameId) => {
      const { token, newcomer } = newcomerOf(c, gameId, secret, call);
      return withToken(await room.join(newcomer, call), token);
    });
    return respond(call, reply);
  },
  getHealth: () => jsonResponse(JSON.stringify({ status: "ok" })),
} satisfies { [Id in OperationId]?: Handler<Id> };

/** Every other operation is a command or a query, or this doesn't compile. */
const plainHandler: Handler<Exclude<OperationId, keyof typeof OWN_HANDLERS>> = async (c, valid) => {
  const call: Command | Query = valid.call;
  const reply = await inRoom<Reply>(c, (room) =>
    isQuery(call) ? room.read(callerOf(c), call) : room.act(writerOf(c, valid), call),
  );
  return respond(call, reply);
};

export function handlerFor(id: OperationId): Handler<OperationId> {
  const own: Partial<Record<OperationId, unknown>> = OWN_HANDLERS;
  return (own[id] ?? plainHandler) as Handler<OperationId>;
}

function isQuery(call: Command | Query): call is Query {
  return OPERATIONS[call.type].method === "get";
}

function respond(call: Call, reply: Reply, headers?: Record<string, string>): Response | Refusal {
  if (isRefusal(reply)) return reply;
  const more = reply.isReplay ? { ...headers, "Idempotent-Replayed": "true" } : headers;
  return jsonResponse(reply.json, OPERATIONS[call.type].status, more);
}

function withToken(reply: Reply, token: string): Reply {
  if (isRefusal(reply)) return reply;
  const body = { token, playerId: reply.playerId, ...JSON.parse(reply.json) };
  return { json: JSON.stringify(body), isReplay: reply.isReplay };
}
