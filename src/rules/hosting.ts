/** R29 */

import type { Time } from "../protocol/fields";
import type { Call } from "../protocol/operations/call";
import { type Refusal, refuse } from "../protocol/problems";
import { type Action, isHost, whyNoEdit, whyNotHosting } from "./action";
import { finish } from "./ending";
import { settingsWith, windowMsOf } from "./settings";
import { byId, type Decision, type Riddle, type Seat, type State, sculpturesOf } from "./state";
import { withdrawFiles } from "./withdrawing";

export const adjustSettings: Action<Call<"adjustSettings">> = {
  offer(state, seat) {
    const inLobby =
      state.phase === "lobby" && refuse("not_playing", "In the lobby, use `updateSettings`.");
    return whyNotHosting(state, seat) ?? (inLobby || whyNoEdit(state.tally.settingsChanges)) ?? {};
  },
  take(table, { type: _type, ...patch }) {
    const { settings: before, waiting } = table.state;
    const settings = settingsWith(patch, before);
    if (windowMsOf(settings) < windowMsOf(before)) return refuse("window_too_short");
    // A deadline that was shortened for someone who is away is shortened again afterwards (R34).
    const full = waiting && { ...waiting, ...waiting.unshortened };
    const deadline =
      full?.kind === "sculptures" ? extended(full, settings.sculptSeconds) : full?.deadline;
    table.record({ type: "settings_adjusted", settings, deadline: deadline ?? null });
  },
};

/** A running clock is never shortened. */
function extended({ since, deadline }: Decision, seconds: number): Time | null {
  if (deadline === null || seconds === 0) return null;
  return new Date(Math.max(Date.parse(deadline), Date.parse(since) + seconds * 1000)).toISOString();
}

export const withdrawMedia: Action<Call<"withdrawMedia">> = {
  offer(state, seat) {
    const mayAtAll = isHost(state, seat) || state.phase === "finished";
    if (!mayAtAll) return refuse("not_host");
    const sculptureIds = sculpturesOf(state)
      .filter((sculpture) => !whyNoWithdrawal(state, seat, sculpture))
      .map(({ id }) => id);
    return sculptureIds.length > 0
      ? { sculptureIds }
      : refuse("media_not_found", "You can withdraw no file.");
  },
  take(table, { sculptureId }, seat) {
    const sculpture = sculpturesOf(table.state).find(({ id }) => id === sculptureId);
    if (!sculpture) return NO_SUCH_SCULPTURE;
    const refusal = whyNoWithdrawal(table.state, seat, sculpture);
    if (refusal) return refusal;
    withdrawFiles(table, sculpture);
  },
};

const NO_SUCH_SCULPTURE = refuse("sculpture_not_found", "No finished sculpture has this id.");

function whyNoWithdrawal(state: State, seat: Seat, sculpture: Riddle): Refusal | undefined {
  // A draft is secret, even from the host.
  if (!byId(state.players, sculpture.sculptorId).ready) return NO_SUCH_SCULPTURE;
  const isOwn = sculpture.sculptorId === seat.playerId;
  if (!isOwn && !isHost(state, seat)) return refuse("not_host");
  // Otherwise a host could hide their own riddle.
  if (isOwn && state.phase !== "finished") return refuse("game_not_finished");
  return (sculpture.imageId ?? sculpture.modelId) ? undefined : refuse("media_not_found");
}

export const endGame: Action<Call<"endGame">> = {
  leavesClocks: true,
  offer: (state, seat) => whyNotHosting(state, seat) ?? {},
  take: (table) => finish(table, "ended_by_host"),
};

/** It leaves no fact. The rules only say who may, and the room does the deleting. */
export const deleteGame: Action<Call<"deleteGame">> = {
  leavesClocks: true,
  offer: (state, seat) => (isHost(state, seat) ? {} : refuse("not_host")),
  take() {},
};
