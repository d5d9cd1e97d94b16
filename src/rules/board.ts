import type { Board, TileKind } from "../protocol/pieces";
import { type State, sculpturesOf } from "./state";

/** R6 */
const TILES: TileKind[] = ["question", "gem", "dragon", "dwarf", "gem", "dragon"];

/** R20 */
const FLOOR = -5;

/** R18 and R19: one entry for each arrow. */
const THIRTEEN_ARROWS = [-2, -2, -1, -1, 1, 1, 2, 1, 1, -1, -1, -2, -2];
const SEVENTEEN_ARROWS = [-2, -2, -1, -1, -1, 1, 1, 2, 2, 2, 1, 1, -1, -1, -1, -2, -2];

/** The board in play, or before that, the one that the players so far would get. */
export function boardOf(state: State): Board {
  if (state.phase === "playing" || state.phase === "finished") return state.board;
  const count = state.players.length;
  const sculpturesEach = count <= 3 ? 3 : 2;
  return {
    tiles: TILES,
    goal: state.settings.goal,
    floor: FLOOR,
    sculptorPoints:
      state.settings.sculptorPoints ?? (count <= 4 ? THIRTEEN_ARROWS : SEVENTEEN_ARROWS),
    sculpturesEach: state.phase === "sculpting" ? state.sculpturesEach : sculpturesEach,
  };
}

export function arrowsPlaced(state: State): number {
  return sculpturesOf(state).reduce((sum, { solvedBy }) => sum + solvedBy.length, 0);
}

export function arrowsLeft(state: State): number {
  return boardOf(state).sculptorPoints.length - arrowsPlaced(state);
}

/** R19 */
export function nextArrowPoints(state: State): number | null {
  return boardOf(state).sculptorPoints[arrowsPlaced(state)] ?? null;
}
