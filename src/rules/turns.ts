import type { PlayerId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import type { Player } from "../protocol/pieces";
import { type Action, decision } from "./action";
import { yetToThrow } from "./lightning";
import type { Playing, State, Turn } from "./state";
import type { Table } from "./table";

export const passAction: Action<Call<"passAction">> = decision(
  ["question", "letter", "lightning_use"],
  { offer: () => ({}), take: (table, _command, playerId) => pass(table, playerId) },
);

export function pass(table: Table, playerId: PlayerId): void {
  table.record({ type: "action_passed", playerId });
  useUp(table, Number.POSITIVE_INFINITY);
}

/** A letter, a guess or a pass uses up what allowed it: thrown tokens (R15), or else the turn. */
export function useUp(table: Table, tokens = 1): void {
  const [current] = table.play.lightning.ordered;
  if (current) {
    const usesLeft = Math.max(0, current.count - tokens);
    table.record({ type: "lightning_used", playerId: current.playerId, usesLeft });
  } else {
    endTurn(table);
  }
}

export function endTurn(table: Table): void {
  table.record({ type: "turn_ended", playerId: table.play.turn.playerId });
}

/** R4 */
export function passTurn(table: Table): void {
  const { turn } = table.play;
  const after = windowOwedAfter(table.play);
  table.record({
    type: "turn_started",
    playerId: othersClockwise(table.state, turn.playerId)[0]?.id ?? turn.playerId,
    number: turn.number + 1,
    afterQuestion: after === "question",
    afterLetter: after === "letter",
  });
}

/** R17: why the next turn begins with a window, if it does. */
function windowOwedAfter(play: Playing): Turn["owesWindowAfter"] {
  const { turn, settings } = play;
  if (turn.landedOn === "question") return "question";
  if (turn.hasDwarfsLetter && settings.windowAfterLetter) return "letter";
  // A player who leaves before moving passes on the window that was due before their move.
  return !turn.landedOn && yetToThrow(play).length > 0 ? turn.owesWindowAfter : null;
}

/** The others who are still in the game, from the next seat on. */
export function othersClockwise({ players }: State, playerId: PlayerId): Player[] {
  const seat = players.findIndex(({ id }) => id === playerId);
  return [...players.slice(seat + 1), ...players.slice(0, seat)].filter(({ hasLeft }) => !hasLeft);
}
