import type { Stub } from "../platform/env";
import type { GameId } from "../protocol/ids";
import { type Refusal, refuse } from "../protocol/problems";
import type { AppApi } from "../rpc/app";
import { read } from "../rpc/ask-room";
import { receiptFor } from "../rpc/caller";
import { OPERATOR_NAME, type OperatorApi } from "../rpc/operator";
import type { AnswerTo, Read, RoomApi, Writer } from "../rpc/room";
import type { WebhooksApi } from "../rpc/webhooks";
import type { Context } from "./context";
import { orThrow, ProblemError } from "./problem";

type RoomCall<Result> = (room: Stub<RoomApi>) => Promise<Result | Refusal>;

const RETRY_DELAYS_MS = [50, 250];

/** Calls the room of the game in the path. A refusal is thrown. */
export function inRoom<Result>(c: Context, call: RoomCall<Result>): Promise<Result> {
  return callRoom(c, c.get("gameId"), call, isRepeatable(c)).then(orThrow);
}

/** Reads from that room, as the caller. */
export function readRoom<Asked extends Read>(c: Context, asked: Asked): Promise<AnswerTo<Asked>> {
  return inRoom<AnswerTo<Asked>>(c, (room) => read(room, c.get("caller"), asked));
}

/** The same for the object that keeps the game's webhooks. */
export function inWebhooks<Result>(
  c: Context,
  call: (webhooks: Stub<WebhooksApi>) => Promise<Result | Refusal>,
): Promise<Result> {
  const once = () => call(c.env.WEBHOOKS.getByName(c.get("gameId")));
  return callObject(once, isRepeatable(c)).then(orThrow);
}

/** The same for an app's object. */
export function inApp<Result>(
  c: Context,
  appId: string,
  call: (app: Stub<AppApi>) => Promise<Result | Refusal>,
): Promise<Result> {
  return callObject(() => call(c.env.APPS.getByName(appId)), isRepeatable(c)).then(orThrow);
}

export function inOperator<Result>(
  c: Context,
  call: (operator: Stub<OperatorApi>) => Promise<Result | Refusal>,
): Promise<Result> {
  const once = () => call(c.env.OPERATOR.getByName(OPERATOR_NAME));
  return callObject(once, isRepeatable(c)).then(orThrow);
}

function isRepeatable({ req }: Context): boolean {
  return req.method === "GET" || req.header("Idempotency-Key") !== undefined;
}

export function callRoom<Result>(
  c: Context,
  gameId: GameId,
  call: RoomCall<Result>,
  isRepeatable: boolean,
): Promise<Result | Refusal> {
  return callObject(() => call(c.env.GAMES.getByName(gameId)), isRepeatable);
}

/**
 * Retries a passing failure, but only of a call that can't be applied twice. `call` must make a
 * new stub each time, as one that has thrown may go on throwing.
 */
export async function callObject<Result>(
  call: () => Promise<Result>,
  isRepeatable: boolean,
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (cause) {
      const delay = isRepeatable && isPassing(cause) && RETRY_DELAYS_MS[failures];
      if (!delay) throw new ProblemError(refuse("unavailable"), { cause });
      await scheduler.wait(delay * (0.5 + Math.random()));
    }
  }
}

/** The caller, with the receipt that their idempotency key gives this call. */
export function writerOf(c: Context, key: string | undefined, call: object): Writer {
  const caller = { ...c.get("caller"), key, isOperator: c.get("isOperator") };
  if (caller.tokenHash === null || key === undefined) return { ...caller, receipt: null };
  const receipt = receiptFor(caller.tokenHash, key, call);
  const asSent = c.req.header("Idempotency-Key") ?? key;
  if (asSent === key) return { ...caller, receipt };
  const quotedKey = receiptFor(caller.tokenHash, asSent, call).key;
  return { ...caller, receipt: { ...receipt, quotedKey } };
}

/** Retrying an overloaded room would only add to its load. */
function isPassing(error: unknown): boolean {
  const { retryable, overloaded } = Object(error);
  return retryable === true && !overloaded;
}
