import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal } from "../protocol/problems";
import type { GameRoom } from "../room/game-room";
import type { Context } from "./context";
import { parseGameId } from "./game-id";

export type Room = DurableObjectStub<GameRoom>;

/** Calls the room of the game in the path. */
export function inRoom<Result>(
  c: Context,
  call: (room: Room, gameId: GameId) => Promise<Result | Refusal>,
): Promise<Result | Refusal> | Refusal {
  const gameId = parseGameId(c.req.param("gameId") ?? "");
  return isRefusal(gameId) ? gameId : call(c.env.GAMES.getByName(gameId), gameId);
}
