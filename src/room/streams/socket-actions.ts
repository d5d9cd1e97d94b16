/** An action that comes over a socket: what the Worker does for a REST request, done in the room. */

import type { Env } from "../../platform/env";
import { log } from "../../platform/logging";
import { countWrite } from "../../platform/write-limit";
import type { GameId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import { OPERATIONS } from "../../protocol/operations";
import { statusOf } from "../../protocol/operations/operation";
import { parseCall, parsePart } from "../../protocol/operations/parse-call";
import { parseJson } from "../../protocol/parsing";
import { isRefusal, problemOf, type Refusal, refuse } from "../../protocol/problems";
import { SocketAction, type SocketAnswer } from "../../protocol/socket-actions";
import type { CloseReason } from "../../protocol/streams";
import { receiptFor } from "../../rpc/caller";
import type { Command, Execute, Writer } from "../../rpc/room";
import { type Actor, closeSocket, isOpen, listenerOn } from "./listener";
import type { Sockets } from "./sockets";

/** A message that can be answered. */
interface Message {
  readonly id: string;
  readonly value: unknown;
}

/** Its one await comes before the game is read, and `execute` does the rest. */
export async function receiveAction(
  env: Env,
  sockets: Sockets,
  socket: WebSocket,
  data: string | ArrayBuffer,
  execute: Execute,
): Promise<void> {
  const listener = listenerOn(socket);
  if (!listener?.actor || !isOpen(socket)) return closeSocket(socket, "receive_only");
  const { actor } = listener;
  const message = readMessage(data);
  if (typeof message === "string") return closeSocket(socket, message);

  const tooFast = await countWrite(env, actor.tokenHash);
  if (!isOpen(socket)) return;
  sockets.answer(socket, listener, () =>
    tooFast ? refusalTo(message.id, actor.gameId, tooFast) : answerTo(message, actor, execute),
  );
  if (tooFast) closeSocket(socket, "too_fast");
}

/** With no `id` there is nothing to answer, so the socket is closed with the reason. */
function readMessage(data: string | ArrayBuffer): Message | CloseReason {
  if (typeof data !== "string") return "malformed";
  if (data.length > LIMITS.socketMessageLength) return "too_long";
  const parsed = parseJson(data);
  if (isRefusal(parsed)) return "malformed";
  const { id } = Object(parsed.value);
  // A number is answered too, if only to say that an `id` must be text.
  const isAddressed = typeof id === "string" || typeof id === "number";
  return isAddressed ? { id: `${id}`, value: parsed.value } : "malformed";
}

/** Parses a message, executes it, and gives the JSON of its answer. */
function answerTo({ id, value }: Message, actor: Actor, execute: Execute): string {
  const action = parseAction(value, actor);
  if (isRefusal(action)) return refusalTo(id, actor.gameId, action);
  const { writer, command } = action;
  try {
    const reply = execute(writer, command);
    if (isRefusal(reply)) return refusalTo(id, actor.gameId, reply, { operationId: command.type });
    const status = statusOf(OPERATIONS[command.type]);
    const replayed = reply.isReplay ? ',"isReplay":true' : "";
    // The body is JSON already: it was serialized for this seat's streams.
    return `{"id":${JSON.stringify(id)},"status":${status}${replayed},"body":${reply.body}}`;
  } catch (cause) {
    return refusalTo(id, actor.gameId, refuse("unavailable"), { operationId: command.type, cause });
  }
}

function refusalTo(
  id: string,
  gameId: GameId,
  refusal: Refusal,
  { operationId, cause }: { operationId?: string; cause?: unknown } = {},
): string {
  const body = problemOf(refusal, crypto.randomUUID());
  const { status, code, requestId } = body;
  log({ event: "problem", requestId, operationId, gameId, status, code }, cause);
  const { retryAfterSeconds } = refusal;
  return JSON.stringify({ id, status, retryAfterSeconds, body } satisfies SocketAnswer);
}

function parseAction(
  value: unknown,
  { gameId, tokenHash, origin, network }: Actor,
): { writer: Writer; command: Command } | Refusal {
  const action = parsePart("body", SocketAction, value);
  if (isRefusal(action)) return action;
  const parsed = parseCall(action.operationId, gameId, action.input ?? {});
  if (isRefusal(parsed)) return parsed;
  const { call, narrate } = parsed;
  const key = action.idempotencyKey;
  const receipt = key === undefined ? null : receiptFor(tokenHash, key, call);
  return { writer: { tokenHash, origin, network, narrate, receipt, key }, command: call };
}
