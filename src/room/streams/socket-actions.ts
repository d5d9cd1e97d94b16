/** An action that comes over a socket: what the Worker does for a REST request, done in the room. */

import { languageFor } from "../../narration/narrator";
import { log } from "../../platform/logging";
import type { GameId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import { OPERATIONS } from "../../protocol/operations";
import { statusOf } from "../../protocol/operations/operation";
import { parseCall } from "../../protocol/operations/parse-call";
import { parseJson, refuseInvalid, withoutNulls } from "../../protocol/parsing";
import { isRefusal, problemOf, type Refusal, refuse } from "../../protocol/problems";
import { SocketAction, type SocketAnswer } from "../../protocol/socket-actions";
import type { CloseReason } from "../../protocol/streams";
import type { Command, Reply, Writer } from "../../rpc/room";
import { receiptFor } from "../storage/idempotency";
import type { Actor } from "./listener";

type Execute = (writer: Writer, command: Command) => Reply | Refusal;

/** A message that can be answered. */
export interface Message {
  readonly id: string;
  readonly value: unknown;
}

/** With no `id` there is nothing to answer, so the socket is closed with the reason. */
export function readMessage(data: string | ArrayBuffer): Message | CloseReason {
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
export function answerTo({ id, value }: Message, actor: Actor, execute: Execute): string {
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

export function refusalTo(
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
  { gameId, tokenHash, origin }: Actor,
): { writer: Writer; command: Command } | Refusal {
  const fields = withoutNulls(SocketAction, value);
  const { data: action, error } = SocketAction.safeParse(fields);
  if (error) return refuseInvalid("body", error, fields);
  const parsed = parseCall(action.operationId, gameId, action.input ?? {});
  if (isRefusal(parsed)) return parsed;
  const narrate = parsed.narrate === undefined ? undefined : languageFor(parsed.narrate);
  if (isRefusal(narrate)) return narrate;

  const key = action.idempotencyKey;
  const receipt = key === undefined ? null : receiptFor(tokenHash, key, parsed.call);
  return { writer: { tokenHash, origin, narrate, receipt }, command: parsed.call };
}
