/** R34. The rules can't see streams, so the room says who has gone and who is back. */

import type { PlayerId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import { stopClocks, wakeClocks } from "./clocks";
import { leave } from "./leaving";
import { isAway, isEveryoneAway, peopleIn, type State } from "./state";
import type { Table } from "./table";

const DECISION_MS = 5000;
const SCULPTING_MS = 120_000;

/** Past its limit, a seat is waited for as if it had never asked. */
export function mayGoAway(state: State, playerId: PlayerId): boolean {
  const player = state.players.find(({ id }) => id === playerId);
  if (!player || player.isAway || player.hasLeft || state.phase === "finished") return false;
  return (state.activity[playerId]?.absences ?? 0) < LIMITS.absences;
}

export function goAway(table: Table, playerId: PlayerId): void {
  table.record({ type: "player_away", playerId });
  const { phase, isMatched } = table.state;
  if (phase === "lobby" && isMatched) leave(table, playerId, "left");
}

export function comeBack(table: Table, playerId: PlayerId): void {
  table.record({ type: "player_back", playerId });
  wakeClocks(table);
}

/** Fits the clock to who is here, once the table knows what it waits for. */
export function fitClock(table: Table): void {
  const { state } = table;
  const { waiting, clockStoppedBy } = state;
  if (!waiting || clockStoppedBy !== null) return;
  const most = mostTimeLeft(state);
  if (state.phase === "playing" && isEveryoneAway(state)) {
    stopClocks(table, "idle");
  } else if (most === undefined) {
    if (waiting.unshortened)
      table.record({ type: "deadline_moved", ...waiting.unshortened, isShortened: false });
  } else if (!waiting.unshortened) {
    const deadline = new Date(table.now + most).toISOString();
    if (waiting.deadline === null || deadline < waiting.deadline)
      table.record({ type: "deadline_moved", deadline, isShortened: true });
  }
}

/** How long the table waits, if it waits only for people who are away. */
function mostTimeLeft(state: State): number | undefined {
  if (!state.players.some((player) => player.isAway)) return undefined;
  if (state.phase === "sculpting") {
    const people = peopleIn(state);
    const here = people.filter((person) => !person.isAway);
    const isDone = here.length > 0 && here.every(({ ready }) => ready);
    return isDone && people.some(({ ready }) => !ready) ? SCULPTING_MS : undefined;
  }
  if (state.phase !== "playing" || state.waiting?.kind === "lightning_window") return undefined;
  return state.waiting?.playerIds.every((id) => isAway(state, id)) ? DECISION_MS : undefined;
}
