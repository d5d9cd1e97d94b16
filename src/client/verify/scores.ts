import type { Guess } from "../generated/schema.js";
import { fail, shown } from "./fault.js";
import {
  arrowRow,
  arrowsPlaced,
  FLOOR,
  type Player,
  present,
  type Table,
  targetsOf,
} from "./table.js";

/** R20, and R23: whoever has left scores no more. */
export function award(table: Table, playerId: string, cause: string, points: number): void {
  const player = present(table).find(({ id }) => id === playerId);
  if (!player) return;
  player.score = Math.max(FLOOR, Math.min(player.score + points, table.settings.goal));
  table.scores++;
  table.due.push({ type: "score_changed", playerId, cause, points, score: player.score });
}

/** R18 and R19 */
export function solve(table: Table, { playerId, sculptureId }: Guess): void {
  const riddle = targetsOf(table, playerId).find(({ id }) => id === sculptureId);
  if (!riddle) fail("guess.sculptureId", `a target of ${playerId}`, shown(sculptureId));
  riddle.solvedBy.push(playerId);
  const arrow = arrowsPlaced(table);
  table.due.push({ type: "sculpture_solved", playerId, sculptureId, arrow });
  award(table, playerId, "solve", riddle.solvedBy.length === 1 ? 5 : 3);
  award(table, riddle.sculptorId, "arrow", arrowRow(table)[arrow - 1] ?? 0);
}

/** What `unsolvedPenalty` costs whom. The rules don't say in which order. */
export function penaltiesOf(table: Table): [Player, number][] {
  return present(table).flatMap((player) =>
    table.sculptures
      .filter(({ sculptorId, solvedBy }) => sculptorId === player.id && solvedBy.length < 2)
      .map(({ solvedBy }): [Player, number] => [player, solvedBy.length === 0 ? -5 : -2]),
  );
}
