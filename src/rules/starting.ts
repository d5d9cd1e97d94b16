import type { Call } from "../protocol/operations/call";
import { isRefusal, refuse } from "../protocol/problems";
import { type Action, lobbyToStart } from "./action";
import { boardOf } from "./board";
import { deal } from "./deck";
import { heldSeats } from "./held-seats";
import { type Lobby, peopleIn } from "./state";
import type { Table } from "./table";

/** R1 */
export const FEWEST_PLAYERS = 3;

export const startGame: Action<Call<"startGame">> = {
  phase: "lobby",
  offer(state, seat) {
    const lobby = lobbyToStart(state, seat);
    if (isRefusal(lobby)) return lobby;
    if (lobby.players.length < FEWEST_PLAYERS) return refuse("too_few_players");
    return peopleIn(lobby).length > 0 ? {} : refuse("too_few_players", "Bots can't play alone.");
  },
  take: startSculpting,
};

export function startSculpting(table: Table): void {
  const { sculpturesEach } = boardOf(table.state);
  const shares = table.state.deck && { shares: deal(table) };
  table.record({ type: "sculpting_started", sculpturesEach, ...shares });
}

/** R28: whether the lobby will start by itself. */
export function isCountingDown(lobby: Lobby): boolean {
  if (lobby.settings.startSeconds === 0 || heldSeats(lobby).length > 0) return false;
  const hasEnough = lobby.settings.fillWithBots || lobby.players.length >= FEWEST_PLAYERS;
  return hasEnough && peopleIn(lobby).length > 0;
}
