import type { LightningThrow } from "../protocol/game";
import type { PlayerId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import type { Call } from "../protocol/operations/call";
import { isRefusal, type ProblemCode, type Refusal, refuse } from "../protocol/problems";
import { type Action, playerAction } from "./action";
import { rollOff } from "./roll-off";
import { byId, type Decision, type Playing, type Seat, type State } from "./state";
import type { Table } from "./table";
import { hasTarget } from "./targets";

/** R14. The throw only joins the pile; `flow.ts` opens its window once the table is free. */
export const throwLightning: Action<Call<"throwLightning">> = playerAction("playing", {
  offer: (play, playerId) =>
    whyNoThrow(play, playerId) ?? { max: byId(play.players, playerId).lightningLeft },
  take(table, { count = 1 }, playerId, { max = 0 }) {
    if (count > max) return refuse("not_enough_lightning", `Throw at most ${max}.`);
    const afterDeclining = table.play.lightning.declinedIds.includes(playerId);
    const lightningLeft = max - count;
    table.record({ type: "lightning_thrown", playerId, count, lightningLeft, afterDeclining });
  },
});

/** R17. The window keeps its id and its deadline, since it still waits for the others. */
export const declineLightning: Action<Call<"declineLightning">> = {
  ...playerAction("playing", {
    offer(play, playerId) {
      if (!play.lightning.isWindowOpen) return refuse("wrong_action", "No window is open.");
      return yetToThrow(play).includes(playerId) ? {} : refuse("not_your_turn");
    },
    take: (table, _command, playerId) => table.record({ type: "lightning_declined", playerId }),
  }),
  canBeStale: true,
};

export function lightningBlockedBy(state: State, seat: Seat): ProblemCode | null {
  const offer = throwLightning.offer(state, seat);
  return isRefusal(offer) ? offer.refused : null;
}

function whyNoThrow(play: Playing, playerId: PlayerId): Refusal | undefined {
  if (byId(play.players, playerId).lightningLeft === 0) {
    return refuse("not_enough_lightning", "You have no lightning token left.");
  }
  if (!hasTarget(play, playerId)) return refuse("no_target");
  return isLockedFor(play, playerId) ? refuse("lightning_locked") : undefined;
}

/** R14: another player's question action locks lightning. */
function isLockedFor({ turn, settings }: Playing, playerId: PlayerId): boolean {
  if (turn.landedOn !== "question" || turn.isOver || turn.playerId === playerId) return false;
  return settings.lightningLock === "whole_question" || turn.noCount > 0;
}

/** R17: those whom a window waits for. They are here, can throw, and have neither thrown nor declined. */
export function yetToThrow(play: Playing): PlayerId[] {
  const { thrown, declinedIds } = play.lightning;
  const doneIds = [...thrown.map(({ playerId }) => playerId), ...declinedIds, ...play.lapsedIds];
  return play.players
    .filter(({ isAway }) => !isAway)
    .map(({ id }) => id)
    .filter((id) => !doneIds.includes(id) && !whyNoThrow(play, id));
}

/** R17: a window opens for waiting throws, and by itself after some turns. */
export function isWindowDue(play: Playing): boolean {
  const { thrown, deferred } = play.lightning;
  if (thrown.length + deferred.length > 0) return true;
  return play.turn.owesWindowAfter !== null && yetToThrow(play).length > 0;
}

export function openWindow(table: Table): void {
  table.record({ type: "lightning_window_opened" });
  table.isDecided = true;
}

/** R17: a long window doesn't wait twice for someone who is silent. */
export function letWindowLapse(table: Table, { since, deadline }: Decision): void {
  const isLong = Date.parse(deadline ?? since) - Date.parse(since) > LIMITS.lightningWindowMs;
  closeWindow(table, isLong ? yetToThrow(table.play) : []);
}

export function closeWindow(table: Table, lapsedIds: PlayerId[] = []): void {
  table.record({ type: "lightning_window_closed", lapsedIds });
  const throwers = table.play.lightning.thrown.map(({ playerId }) => playerId);
  if (throwers.length === 0) return;
  table.record({ type: "lightning_ordered", ...rollOff(throwers, () => table.roll()) });
}

/** R15: tokens that come up when their owner has no target go back. */
export function returnTokens(table: Table, { playerId, count }: LightningThrow): void {
  const lightningLeft = byId(table.state.players, playerId).lightningLeft + count;
  table.record({ type: "lightning_returned", playerId, count, lightningLeft });
}
