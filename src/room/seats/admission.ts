/** What the room checks of a newcomer before it asks the rules. */

import { LIMITS } from "../../protocol/limits";
import { isRefusal, type Refusal, refuse, refuseFor } from "../../protocol/problems";
import type { Arrival, Newcomer } from "../../rpc/room";
import type { Fact } from "../../rules/facts";
import { isPresent, type Seat } from "../../rules/state";
import type { Counter } from "../counter";
import type { StoredGame } from "../storage/stored-game";

/** The seat that this newcomer was given before, and the facts of that. Undefined if they need one. */
export function findEarlierSeat(
  game: StoredGame,
  { tokenHash, receipt }: Newcomer,
  { type }: Arrival,
): { seat: Seat; facts: Fact[] } | Refusal | undefined {
  const seat = game.seats.find(tokenHash);
  if (isRefusal(seat)) return seat.refused === "unauthorized" ? undefined : seat;
  const facts = game.findReplay(receipt) ?? [];
  if (type !== "rematch") return isRefusal(facts) ? facts : { seat, facts };

  // A rematch goes by the token alone: any call of it must lead to a seat that works.
  if (isPresent(game.state, seat)) return { seat, facts: isRefusal(facts) ? [] : facts };
  const { reason } = game.state.formerPlayers.find(({ id }) => id === seat.playerId) ?? {};
  return reason === "removed"
    ? refuse("seat_removed", "You were removed from the rematch.")
    : undefined;
}

/** Once a network has tried too many wrong codes, even the right one must wait. */
export function whyNoMoreCodes(
  wrongCodes: Counter,
  { network }: Newcomer,
  arrival: Arrival,
): Refusal | undefined {
  if (arrival.type !== "joinGame" || !arrival.joinCode) return undefined;
  if (wrongCodes.get(network) < LIMITS.wrongJoinCodes) return undefined;
  return refuseFor(wrongCodes.secondsLeft, "Your network has tried too many wrong join codes.");
}
