import { LIMITS } from "../protocol/limits";
import type { Player } from "../protocol/pieces";
import type { EndReason, GameResult } from "../protocol/result";
import { arrowsLeft, boardOf } from "./board";
import { seedOf } from "./dice";
import { drop } from "./pending";
import { reveal, score } from "./scoring";
import { FEWEST_PLAYERS } from "./starting";
import { byId, presentPlayers, type State, sculpturesOf } from "./state";
import type { Table } from "./table";
import { hasTarget, isClosed } from "./targets";
import { withdrawSpared } from "./withdrawing";

/** The `unsolvedPenalty` setting, for a sculpture with no arrow and with one. */
const UNSOLVED_POINTS = [-5, -2];

/** R21, after R23: too few players comes before any other reason. */
export function endReason(state: State): EndReason | undefined {
  const players = presentPlayers(state);
  // A lobby may wait empty only if no player hosts it.
  const fewest = {
    lobby: state.hostId ? 1 : 0,
    sculpting: FEWEST_PLAYERS,
    playing: 2,
    finished: 0,
  };
  if (players.length < fewest[state.phase]) return "abandoned";
  if (state.phase !== "playing") return undefined;
  if (players.some((player) => player.score >= state.board.goal)) return "goal_reached";
  if (arrowsLeft(state) === 0) return "arrows_gone";
  if (!players.some(({ id }) => hasTarget(state, id))) return "nothing_to_solve";
  return state.tally.playEvents >= LIMITS.eventsPerGame ? "event_limit" : undefined;
}

export function finish(table: Table, reason: EndReason): void {
  const { players, settings, phase } = table.state;
  if (phase === "playing" && table.play.pending) drop(table, table.play.pending);
  withdrawSpared(table);
  const isPenalized = settings.unsolvedPenalty && phase === "playing" && !isCutShort(reason);
  const unsolved = sculpturesOf(table.state).filter(
    (each) => byId(players, each.sculptorId).ready && !isClosed(each),
  );
  for (const sculpture of unsolved) {
    reveal(table, sculpture, null);
    const points = UNSOLVED_POINTS[sculpture.solvedBy.length];
    if (isPenalized && points) score(table, sculpture.sculptorId, "unsolved", points);
  }
  table.record({
    type: "game_finished",
    result: resultOf(table.state.players, reason),
    board: boardOf(table.state),
    seed: seedOf(table.state),
  });
}

/** A game that wasn't played out has no winners and no penalties. */
function isCutShort(reason: EndReason): boolean {
  return reason === "abandoned" || reason === "ended_by_host";
}

function resultOf(players: Player[], reason: EndReason): GameResult {
  const beats = (one: Player, other: Player): boolean =>
    one.hasLeft === other.hasLeft ? one.score > other.score : other.hasLeft;
  const standings = players
    .map((player) => ({
      playerId: player.id,
      rank: 1 + players.filter((other) => beats(other, player)).length,
      score: player.score,
    }))
    .sort((one, other) => one.rank - other.rank);
  const winners = isCutShort(reason) ? [] : standings.filter(({ rank }) => rank === 1);
  return { reason, winnerIds: winners.map(({ playerId }) => playerId), standings };
}
