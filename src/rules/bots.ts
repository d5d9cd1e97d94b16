/** R32: where bots sit, and when they move. What they choose is up to `src/bots`. */

import { botNames } from "../bots/names";
import type { PlayerId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import { isRefusal, refuse } from "../protocol/problems";
import { type Action, lobbyToStart } from "./action";
import { lookTheSame } from "./names";
import { freeSeats, takeSeat, whyNoJoin } from "./seating";
import { FEWEST_PLAYERS } from "./starting";
import { assertPhase, peopleIn, presentPlayers, type Sculpting, type State } from "./state";
import type { Table } from "./table";
import { awaitedIds } from "./waiting";

export const addBots: Action<Call<"addBots">> = {
  phase: "lobby",
  offer(state, seat) {
    const lobby = lobbyToStart(state, seat);
    if (isRefusal(lobby)) return lobby;
    const max = freeSeats(lobby);
    return max > 0 ? { max } : refuse("game_full");
  },
  take(table, { count = 1 }, _seat, { max = 0 }) {
    if (count > max) return refuse("game_full", `Add at most ${max}.`);
    const tooMany = whyNoJoin(assertPhase(table.state, "lobby"), table.now);
    if (tooMany) return tooMany;
    seatBots(table, count);
  },
};

/** Makes up three players, or four when there are two or more people. */
export function fillWithBots(table: Table): void {
  const { players, settings } = table.state;
  const wanted = FEWEST_PLAYERS + (peopleIn(table.state).length > 1 ? 1 : 0);
  seatBots(table, Math.min(wanted, settings.maxPlayers) - players.length);
}

function seatBots(table: Table, count: number): void {
  for (let seated = 0; seated < count; seated++) {
    const { players, settings } = table.state;
    const isFree = (name: string): boolean => !players.some((each) => lookTheSame(each.name, name));
    const name = botNames(settings.language).find(isFree) ?? "Bot";
    takeSeat(table, { name, isBot: true, isFlexible: true });
  }
}

/** A bot that must leave because the last person has. A lobby with no player for a host waits for more. */
export function strandedBotId(state: State): PlayerId | undefined {
  const isWaiting = state.phase === "lobby" && state.hostId === null;
  const players = presentPlayers(state);
  return !isWaiting && players.every(({ isBot }) => isBot) ? players[0]?.id : undefined;
}

/** The bots that have a move to make. They rest while the clocks are stopped for want of people. */
export function awaitedBotIds(state: State): PlayerId[] {
  if (state.clockStoppedBy === "idle" || !state.players.some(({ isBot }) => isBot)) return [];
  return awaitedIds(state).filter(
    (id) => state.botSeeds[id] && (state.phase !== "sculpting" || maySculpt(state, id)),
  );
}

/** Whoever finishes first moves first, so a bot makes its drafts and then waits for a person. */
function maySculpt(state: Sculpting, botId: PlayerId): boolean {
  const drafts = state.sculptures.filter(({ sculptorId }) => sculptorId === botId);
  return drafts.length < state.sculpturesEach || peopleIn(state).some(({ ready }) => ready);
}

export function areBotsDue(state: State, now: number): boolean {
  return now >= (botMoveTimeOf(state) ?? Number.POSITIVE_INFINITY);
}

/** When those bots have thought for long enough, in milliseconds since the epoch. */
export function botMoveTimeOf(state: State): number | null {
  if (!state.waiting || awaitedBotIds(state).length === 0) return null;
  const { since, deadline } = state.waiting;
  const third = deadline
    ? (Date.parse(deadline) - Date.parse(since)) / 3
    : Number.POSITIVE_INFINITY;
  return Date.parse(since) + Math.floor(Math.min(state.settings.botPauseMs, third));
}
