import type { Context } from "hono";
import { drawFor, hasClay } from "../../platform/drawing";
import type { OperationId } from "../../protocol/operations";
import { type Call, callOf, type Parts } from "../../protocol/operations/call";
import type { Color } from "../../protocol/pieces";
import { takeStep } from "../../rpc/ask-room";
import type { Command, Reply, Writer } from "../../rpc/room";
import type { Context as AppContext, AppEnv, Handler } from "../context";
import { orThrow } from "../problem";
import { respond, type Success } from "../responses";
import { callObject, inRoom, writerOf } from "../rooms";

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
    return respond(id, await execute(c, writer, call));
  };
}

async function execute(c: AppContext, writer: Writer, command: Command): Promise<Reply> {
  if (!hasClay(command)) return inRoom<Reply>(c, (room) => room.execute(writer, command));
  const check = { type: "checkClay", call: command } as const;
  const checked = await inRoom<Color | Reply>(c, (room) => takeStep(room, writer, check));
  const last = orThrow(
    await callObject(() => drawFor(c.env, c.get("gameId"), writer, command, checked), true),
  );
  return "body" in last ? last : inRoom<Reply>(c, (room) => takeStep(room, writer, last));
}

export const deleteGame: Handler<"deleteGame"> = async (c) => {
  const writer = writerOf(c, c.req.valid("header")["Idempotency-Key"], { type: "deleteGame" });
  await inRoom<null>(c, (room) => room.deleteGame(writer));
  return c.body(null, 204);
};
