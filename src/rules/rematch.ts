/** R31 */

import type { HostDeck } from "../protocol/deck";
import type { GameId } from "../protocol/ids";
import type { Color, Player } from "../protocol/pieces";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { Settings } from "../protocol/settings";
import type { Action } from "./action";
import { layDeck } from "./deck";
import { changeJoinCode } from "./join-code";
import { openLobby, type Unopened } from "./lobby";
import { makeHost, takeSeat } from "./seating";
import { assertPhase, presentPlayers, type Seat, type State } from "./state";
import type { Table } from "./table";

/** Someone on their way from a finished game to the next, which the first of them opens. */
export interface Return {
  readonly type: "rematch";
  readonly name?: string;
  readonly color?: Color;
  readonly settings: Settings;
  readonly joinCode: string | null;
  /** Everyone who may come. */
  readonly people: Returning[];
  /** They come along with whoever is first. */
  readonly bots: Returning[];
  readonly isMatched: boolean;
  /** It is large, so only whoever opens the game brings it. */
  readonly deck?: HostDeck;
}

type Returning = Pick<Player, "name" | "color">;

/** What a finished game gives a seat to take to the next. */
export interface RematchPlan {
  readonly arrival: Return;
  /** The same for everyone in this game, so that they all reach one next game. */
  readonly secret: string;
  /** Null if the next game has yet to be opened. */
  readonly nextGameId: GameId | null;
  readonly hasDeck?: boolean;
}

/** Release 1.0 let a rematch's lobby be abandoned. Its players need another. */
const ABANDONED_LOBBY: Refusal & { isAbandoned: true } = {
  ...refuse("game_finished"),
  isAbandoned: true,
};

/** Tells the finished game that a seat has moved on, once the next game exists. */
export const rematch: Action<{ type: "rematch"; nextGameId: GameId }> = {
  phase: "finished",
  offer: ({ phase }) => (phase === "finished" ? {} : refuse("game_not_finished")),
  take(table, { nextGameId }, { playerId }) {
    const finished = assertPhase(table.state, "finished");
    if (finished.nextGameId === nextGameId && finished.movedOnIds.includes(playerId)) return;
    table.record({ type: "rematch_joined", playerId, nextGameId });
  },
};

export function planRematch(state: State, seat: Seat): RematchPlan | Refusal {
  if (state.phase !== "finished") return refuse("game_not_finished");
  const { secretSeed: secret, nextGameId, deck } = state;
  return { arrival: returnOf(state, seat), secret, nextGameId, hasDeck: deck !== null };
}

export function returnOf(state: State, seat: Seat): Return {
  const player = state.players.find(({ id }) => id === seat.playerId);
  const returning = (isBot: boolean): Returning[] =>
    presentPlayers(state)
      .filter((each) => each.isBot === isBot)
      .map(({ name, color }) => ({ name, color }));
  return {
    type: "rematch",
    name: player?.name,
    color: player?.color,
    // A fixed seed would play the same rolls again.
    settings: { ...state.settings, diceSeed: null },
    joinCode: state.joinCode,
    people: returning(false),
    bots: returning(true),
    isMatched: state.isMatched,
  };
}

export function openRematch(table: Table, game: Unopened, arrival: Return): Seat | Refusal {
  const { settings, joinCode, people, bots, name, isMatched, deck } = arrival;
  openLobby(table, game, { settings, isRematch: true, isMatched });
  if (joinCode) changeJoinCode(table, joinCode);
  if (deck) layDeck(table, deck);
  if (settings.holdSeconds > 0) {
    const until = new Date(table.now + settings.holdSeconds * 1000).toISOString();
    table.record({ type: "seats_held", seats: people.map((person) => ({ ...person, until })) });
  }
  const seat = name === undefined ? { playerId: null } : welcomeBack(table, arrival);
  if (isRefusal(seat)) return seat;
  if (seat.playerId && !isMatched) makeHost(table, seat);
  for (const bot of bots) takeSeat(table, { ...bot, isBot: true });
  return seat;
}

/** A player keeps their name and colour if they can. A host who doesn't play takes the hosting back. */
export function welcomeBack(table: Table, { name, color }: Return): Seat | Refusal {
  const { state } = table;
  if (state.phase === "finished") {
    const isAbandoned = !state.isRematch && state.players.length === 0;
    return isAbandoned
      ? ABANDONED_LOBBY
      : refuse("game_finished", "The rematch has ended already.");
  }
  if (name !== undefined) return takeSeat(table, { name, color, heldAs: name, isFlexible: true });
  makeHost(table, { playerId: null });
  return { playerId: null };
}
