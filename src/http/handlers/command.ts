import type { Context } from "hono";
import type { OperationId } from "../../protocol/operations";
import { type Call, callOf, type Parts } from "../../protocol/operations/call";
import type { Command, Reply } from "../../rpc/room";
import type { AppEnv, Handler } from "../context";
import { respond, type Success } from "../responses";
import { inRoom, writerOf } from "../rooms";

/** The operations whose call is all that the room needs. */
type CommandId = { [Id in OperationId]: Call<Id> extends Command ? Id : never }[OperationId];

/** A handler that asks no more of its route than these validated parts. */
type HandlerOf<Id extends OperationId, Valid extends object> = (
  c: Context<AppEnv, string, { out: Valid }>,
) => Promise<Success<Id>>;

/** The handler of a write that is one call to the room. */
export function command<Id extends CommandId>(
  id: Id,
): HandlerOf<Id, Parts<Id> & { header: { "Idempotency-Key"?: string } }> {
  return async (c) => {
    const { req } = c;
    const parts = { param: req.valid("param"), query: req.valid("query"), json: req.valid("json") };
    const call: Call<CommandId> = callOf<Id>(id, parts);
    const writer = writerOf(c, req.valid("header")["Idempotency-Key"], call);
    return respond(id, await inRoom<Reply>(c, (room) => room.execute(writer, call)));
  };
}

export const deleteGame: Handler<"deleteGame"> = async (c) => {
  const writer = writerOf(c, c.req.valid("header")["Idempotency-Key"], { type: "deleteGame" });
  await inRoom<null>(c, (room) => room.deleteGame(writer));
  return c.body(null, 204);
};
