import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal } from "../protocol/problems";
import type { GameRoom } from "../room/game-room";
import type { Context } from "./context";
import { parseGameId } from "./game-id";

type RoomCall<Result> = (room: DurableObjectStub<GameRoom>) => Promise<Result | Refusal>;

/** Calls the room of the game in the path. */
export async function inRoom<Result>(
  c: Context,
  call: RoomCall<Result>,
): Promise<Result | Refusal> {
  const gameId = parseGameId(c.req.param("gameId") ?? "");
  return isRefusal(gameId) ? gameId : callRoom(c, gameId, call);
}

export function callRoom<Result>(
  c: Context,
  gameId: GameId,
  call: RoomCall<Result>,
): Promise<Result | Refusal> {
  return call(c.env.GAMES.getByName(gameId));
}
