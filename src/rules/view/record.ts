import type { GameRecord } from "../../protocol/responses";
import { seedOf } from "../dice";
import type { Fact } from "../facts";
import type { Finished } from "../state";
import { viewClues } from "./clues";
import { viewEvent } from "./events";
import { viewSculptures } from "./game";

/** R22: a finished game with its secrets. It is the same for everyone, and for good. */
export function viewRecord(state: Finished, facts: Fact[], mediaBase: string): GameRecord {
  const viewer = { playerId: null, hasHindsight: true, mediaBase };
  const played = facts.slice(0, facts.findLastIndex(({ type }) => type === "game_finished") + 1);
  return {
    id: state.id,
    settings: state.settings,
    board: state.board,
    players: state.players,
    sculptures: viewSculptures(state, viewer),
    ...viewClues(played, viewer),
    dice: { commitment: state.commitment, seed: seedOf(state) },
    result: state.result,
    events: played.map((fact) => viewEvent(fact, viewer)),
  };
}
