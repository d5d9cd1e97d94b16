import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal } from "../protocol/problems";
import type { GameRoom } from "../room/game-room";
import type { Context } from "./context";
import { parseGameId } from "./game-id";

type RoomCall<Result> = (room: DurableObjectStub<GameRoom>) => Promise<Result | Refusal>;

const RETRY_DELAYS_MS = [50, 250];

/** A room that was reset or overloaded, or whose write failed. The call may have committed. */
export class RoomFailure extends Error {}

/** Calls the room of the game in the path. */
export function inRoom<Result>(c: Context, call: RoomCall<Result>): Promise<Result | Refusal> {
  const gameId = parseGameId(c.req.param("gameId") ?? "");
  if (isRefusal(gameId)) return Promise.resolve(gameId);
  const isRepeatable = c.req.method === "GET" || c.req.header("Idempotency-Key") !== undefined;
  return callRoom(c, gameId, call, isRepeatable);
}

/** Retries a passing failure, but only of a call that can't be applied twice. */
export async function callRoom<Result>(
  c: Context,
  gameId: GameId,
  call: RoomCall<Result>,
  isRepeatable: boolean,
): Promise<Result | Refusal> {
  for (let failures = 0; ; failures++) {
    try {
      // A new stub each time, as one that has thrown may go on throwing.
      return await call(c.env.GAMES.getByName(gameId));
    } catch (cause) {
      const delay = RETRY_DELAYS_MS[failures];
      if (!isRepeatable || !isPassing(cause) || !delay) throw new RoomFailure("", { cause });
      await scheduler.wait(delay * (0.5 + Math.random()));
    }
  }
}

/** Retrying an overloaded room would only add to its load. */
function isPassing(error: unknown): boolean {
  const { retryable, overloaded } = Object(error) as { retryable?: boolean; overloaded?: boolean };
  return retryable === true && !overloaded;
}
