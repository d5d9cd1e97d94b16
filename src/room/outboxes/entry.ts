import type { Entry } from "../../rpc/directory";
import { heldSeats } from "../../rules/held-seats";
import { freeSeats } from "../../rules/seating";
import { isEveryoneAway, peopleIn, type State } from "../../rules/state";

/** An entry lasts this long after a sign of life, so it goes even if its room never calls again. */
const LEASE_MS = 300_000;

/** Null unless a stranger could join now, and would find someone there. */
export function entryOf(state: State, isAttended: () => boolean, now: number): Entry | null {
  if (state.phase !== "lobby" || !state.settings.listed || state.joinCode !== null) return null;
  if (isEveryoneAway(state) || freeSeats(state) === 0 || heldSeats(state).length > 0) return null;
  const isEmpty = peopleIn(state).length === 0 && (state.isMatched || state.isHostVacant);
  const times = [state.retainedFrom, ...Object.values(state.activity).map((each) => each?.actedAt)];
  const activeAt = isAttended() ? now : Math.max(...times.map((time) => Date.parse(time ?? "")));
  if (isEmpty || activeAt + LEASE_MS <= now) return null;

  const { id, players, hostId, settings, waiting } = state;
  const hostName = players.find((player) => player.id === hostId)?.name ?? null;
  const startsAt = waiting?.deadline ?? null;
  return {
    game: { id, hostName, playerCount: players.length, settings, startsAt },
    arrivals: state.tally.players,
    until: activeAt + LEASE_MS,
    hasOnlyBots: players.length > 0 && peopleIn(state).length === 0,
  };
}
