/** An action that comes over a socket: what the Worker does for a REST request, done in the room. */

import { loadNarration } from "../../narration/loading";
import { drawFor, hasClay } from "../../platform/drawing";
import type { Env } from "../../platform/env";
import { log } from "../../platform/logging";
import { countWrite } from "../../platform/rate-limit";
import type { GameId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import { OPERATIONS } from "../../protocol/operations";
import { statusOf } from "../../protocol/operations/operation";
import { parseCall, parsePart } from "../../protocol/operations/parse-call";
import { parseJson } from "../../protocol/parsing";
import type { Color } from "../../protocol/pieces";
import { isRefusal, problemOf, type Refusal, refuse } from "../../protocol/problems";
import { SocketAction, type SocketAnswer } from "../../protocol/socket-actions";
import type { CloseReason } from "../../protocol/streams";
import { receiptFor } from "../../rpc/caller";
import type { ClayCall, Command, Reply, RoomApi, Writer } from "../../rpc/room";
import { type Actor, closeSocket, isOpen, listenerOn } from "./listener";
import type { Sockets } from "./sockets";

type Room = Pick<RoomApi, "execute" | "upload">;
type Commit = () => Reply | Refusal;

/** A message that can be answered. */
interface Message {
  readonly id: string;
  readonly value: unknown;
}

/** Every await comes before the game is read for the commit, and `execute` does the rest. */
export async function receiveAction(
  env: Env,
  sockets: Sockets,
  socket: WebSocket,
  data: string | ArrayBuffer,
  room: Room,
): Promise<void> {
  const listener = listenerOn(socket);
  if (!listener?.actor || !isOpen(socket)) return closeSocket(socket, "receive_only");
  const { actor } = listener;
  const message = readMessage(data);
  if (typeof message === "string") return closeSocket(socket, message);

  const tooFast = await countWrite(env, actor.tokenHash);
  const action = tooFast ?? parseAction(message.value, actor);
  if (!isRefusal(action)) await loadNarration(action.writer.narrate);
  const commit =
    isRefusal(action) || !hasClay(action.command)
      ? undefined
      : await withDrawing(env, actor, action.writer, action.command, room);
  if (!isOpen(socket)) return;
  sockets.answer(socket, listener, () =>
    isRefusal(action)
      ? refusalTo(message.id, actor.gameId, action)
      : answerTo(
          message.id,
          actor,
          action.command.type,
          commit ?? (() => room.execute(action.writer, action.command)),
        ),
  );
  if (tooFast) closeSocket(socket, "too_fast");
}

/** Has the clay drawn by another object, while the room goes on. Returns what is left to do. */
async function withDrawing(
  env: Env,
  { gameId }: Actor,
  writer: Writer,
  call: ClayCall,
  room: Room,
): Promise<Commit> {
  try {
    const checked = room.upload(writer, { type: "checkClay", call }) as Color | Reply | Refusal;
    const last = await drawFor(env, gameId, writer, call, checked);
    return () => ("drawing" in last ? (room.upload(writer, last) as Reply | Refusal) : last);
  } catch (error) {
    return () => {
      throw error;
    };
  }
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

/** Commits an action, and gives the JSON of its answer. */
function answerTo(id: string, actor: Actor, operationId: Command["type"], commit: Commit): string {
  try {
    const reply = commit();
    if (isRefusal(reply)) return refusalTo(id, actor.gameId, reply, { operationId });
    const status = statusOf(OPERATIONS[operationId]);
    const replayed = reply.isReplay ? ',"isReplay":true' : "";
    // The body is JSON already: it was serialized for this seat's streams.
    return `{"id":${JSON.stringify(id)},"status":${status}${replayed},"body":${reply.body}}`;
  } catch (cause) {
    return refusalTo(id, actor.gameId, refuse("unavailable"), { operationId, cause });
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
