// It shares no code with the server, so that the server does not mark its own work.
import type { GameResult } from "../generated/schema.js";
import { commitmentOf } from "./dice.js";
import { resultOf } from "./ending.js";
import { compare } from "./fault.js";
import { replay } from "./replay.js";
import { readRecord } from "./shape.js";
import { boardOf } from "./table.js";

export { RecordError } from "./fault.js";

/** What was checked in a record that holds. */
export interface Verification {
  gameId: string;
  /** Compare it with the one that you saw before play. */
  commitment: string;
  /** Whether `diceSeed` fixed the dice, so that the players could foresee every roll. */
  hasFixedDice: boolean;
  events: number;
  rolls: number;
  scores: number;
  reason: GameResult["reason"];
  winnerNames: string[];
}

/**
 * Recomputes the dice, moves, scores and result of a finished game.
 *
 * @throws {RecordError} The first thing that is wrong, or why the input is not a record.
 * @example
 * const { rolls, commitment } = verifyRecord(await seat.getRecord());
 */
export function verifyRecord(record: unknown): Verification {
  const claimed = readRecord(record);
  const { commitment, seed } = claimed.dice;
  compare("dice.commitment, as the SHA-256 of dice.seed", commitmentOf(seed ?? ""), commitment);

  const table = replay(claimed);
  const { goal, sculptorPoints, unsolvedPenalty, diceSeed } = table.settings;
  compare("settings", { goal, sculptorPoints, unsolvedPenalty, diceSeed }, claimed.settings);
  compare("board", boardOf(table), claimed.board);
  compare("players", table.players, claimed.players);
  compare("the number of sculptures", table.sculptures.length, claimed.sculptures.length);
  for (const riddle of table.sculptures) {
    const found = claimed.sculptures.find(({ id }) => id === riddle.id);
    compare(`sculpture ${riddle.id}`, riddle, found);
  }
  compare("result", resultOf(table, table.ending?.reason ?? "event_limit"), claimed.result);

  const { reason, winnerIds } = claimed.result;
  return {
    gameId: claimed.id,
    commitment,
    hasFixedDice: diceSeed !== null,
    events: claimed.events.length,
    rolls: table.rolls,
    scores: table.scores,
    reason,
    winnerNames: table.players.filter(({ id }) => winnerIds.includes(id)).map(({ name }) => name),
  };
}
