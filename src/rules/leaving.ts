import type { LeaveReason } from "../protocol/events/table";
import type { PlayerId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import { type Refusal, refuse } from "../protocol/problems";
import { type Action, isHost } from "./action";
import { wakeClocks } from "./clocks";
import { drawJoinCode } from "./join-code";
import { mayVoteOut, voteOut, withdrawIfAccused } from "./matching";
import { drop, partiesTo } from "./pending";
import { byId, isPresent, presentPlayers, type Seat } from "./state";
import type { Table } from "./table";
import { endTurn, othersClockwise } from "./turns";
import { withdraw } from "./withdrawing";

/** R23 */
export const removePlayer: Action<Call<"removePlayer">> = {
  // A consent is only talk, so it is `take` that wakes them.
  leavesClocks: true,
  offer(state, seat) {
    if (state.phase === "finished") return refuse("game_finished");
    const playerIds = presentPlayers(state)
      .map(({ id }) => id)
      .filter((id) => id === seat.playerId || isHost(state, seat) || mayVoteOut(state, id));
    return playerIds.length > 0 ? { playerIds } : refuse("player_not_found");
  },
  take(table, { playerId }, seat) {
    const isOwn = playerId === seat.playerId;
    const isAllowed = isOwn || mayRemove(table, seat, playerId);
    if (isAllowed !== true) return isAllowed || undefined;
    wakeClocks(table);
    const isPerson = !byId(table.state.players, playerId).isBot;
    if (isOwn) withdrawIfAccused(table, playerId);
    else if (isPerson && table.state.isMatched && !seat.isOperator) withdraw(table, playerId);
    leave(table, playerId, isOwn ? "left" : "removed");
    // R27: a person who was removed knows the code.
    if (!isOwn && isPerson && table.state.joinCode) drawJoinCode(table);
  },
};

/** False while a matched table waits for more consents. */
function mayRemove(table: Table, seat: Seat, playerId: PlayerId): boolean | Refusal {
  const { state } = table;
  if (!state.isMatched && !isHost(state, seat)) {
    return refuse("not_host", "Only the host may remove another player. You may remove yourself.");
  }
  if (!isPresent(state, { playerId })) return refuse("player_not_found");
  return state.isMatched && seat.playerId ? voteOut(table, seat.playerId, playerId) : true;
}

export function leave(table: Table, playerId: PlayerId, reason: LeaveReason): void {
  const { hostId, players, phase, isRematch } = table.state;
  const heirId = othersClockwise(table.state, playerId).find(({ isBot }) => !isBot)?.id ?? null;
  table.record({ type: "player_left", playerId, name: byId(players, playerId).name, reason });
  // R31: a rematch's lobby stays open when it empties, for the players who have yet to come.
  if (hostId === playerId && (heirId || (isRematch && phase === "lobby"))) {
    table.record({ type: "host_changed", hostId: heirId, isVacant: heirId === null });
  }
  if (table.state.phase !== "playing") return;

  const { pending, turn } = table.play;
  if (pending && partiesTo(pending).playerId === playerId) drop(table, pending);
  if (turn.playerId === playerId && !turn.isOver) endTurn(table);
}
