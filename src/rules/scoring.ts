import type { Guess } from "../protocol/clues";
import type { ScoreCause } from "../protocol/events/turn";
import type { PlayerId } from "../protocol/ids";
import { arrowsPlaced, nextArrowPoints } from "./board";
import { byId, type Riddle } from "./state";
import type { Table } from "./table";
import { isClosed } from "./targets";
import { blankWord } from "./withdrawn";

/** R18: what the next solver of a sculpture gains. */
export function solverPoints({ solvedBy }: Riddle): number {
  return solvedBy.length === 0 ? 5 : 3;
}

/** R18, R19 and R22 */
export function solve(table: Table, { playerId, sculptureId, sculptorId }: Guess): void {
  const reward = solverPoints(byId(table.play.sculptures, sculptureId));
  const arrow = arrowsPlaced(table.state) + 1;
  const sculptorPoints = nextArrowPoints(table.state) ?? 0;
  table.record({ type: "sculpture_solved", playerId, sculptureId, arrow });
  score(table, playerId, "solve", reward);
  score(table, sculptorId, "arrow", sculptorPoints);

  const solved = byId(table.play.sculptures, sculptureId);
  reveal(table, solved, isClosed(solved) ? null : playerId);
}

/** R20. The score of a player who has left is frozen (R23). */
export function score(table: Table, playerId: PlayerId, cause: ScoreCause, points: number): void {
  const { players, board } = table.play;
  const player = byId(players, playerId);
  if (player.hasLeft) return;
  const total = Math.min(board.goal, Math.max(board.floor, player.score + points));
  table.record({ type: "score_changed", playerId, cause, points, score: total });
}

export function reveal(table: Table, sculpture: Riddle, toPlayerId: PlayerId | null): void {
  const { id: sculptureId, sculptorId, word, aliases, spelling, isWithdrawn } = sculpture;
  const secret = isWithdrawn ? blankWord(sculpture) : { word, aliases, spelling };
  table.record({ type: "word_revealed", sculptureId, sculptorId, toPlayerId, ...secret });
}
