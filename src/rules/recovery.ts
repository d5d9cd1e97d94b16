/** R30 */

import type { GameEvent } from "../protocol/events";
import type { PlayerId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import type { Call } from "../protocol/operations/call";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { Action } from "./action";
import { consentTo } from "./consents";
import type { Fact } from "./facts";
import { peopleIn, type Seat, type State, seatKey } from "./state";

const SILENCE_MS = 60_000;
export const CONSENTS_TO_RECOVER = 2;

/** The rules can't see streams, so the room says when that seat last had one. */
export type Recovery = Call<"recoverSeat"> & { readonly streamedAt: number };

export const recoverSeat: Action<Recovery> = {
  leavesClocks: true,
  offer(state, seat) {
    // The tokens of a rematch are derived from these, so they must stay.
    if (state.phase === "finished") return refuse("game_finished");
    const ids = peopleIn(state).map(({ id }) => id);
    const playerIds = ids.filter((id) => !whyNoRecovery(state, seat, id));
    if (playerIds.length > 0) return { playerIds };
    return (
      (ids[0] && whyNoRecovery(state, seat, seat.playerId ?? ids[0])) || refuse("player_not_found")
    );
  },
  take(table, { playerId, streamedAt }, seat) {
    const { state } = table;
    const refusal = whyNoRecovery(state, seat, playerId);
    if (refusal) return refusal;
    if (playerId !== seat.playerId) {
      const actedAt = Date.parse(state.activity[playerId]?.actedAt ?? "");
      if (table.now - Math.max(actedAt, streamedAt) < SILENCE_MS) return refuse("seat_in_use");
    }
    if (playerId !== seat.playerId && seat.playerId !== null) {
      const consent = { kind: "recovery", playerId: seat.playerId, aboutId: playerId } as const;
      const isAgreed = consentTo(table, consent, CONSENTS_TO_RECOVER);
      if (isAgreed !== true) return isRefusal(isAgreed) ? isAgreed : undefined;
    }
    table.record({ type: "seat_recovered", playerId });
  },
};

export const replaceToken: Action<Call<"replaceToken">> = {
  leavesClocks: true,
  offer: (state, seat) =>
    state.phase === "finished" ? refuse("game_finished") : (whyTooOften(state, seat) ?? {}),
  take: (table, _command, { playerId }) =>
    table.record(playerId ? { type: "seat_recovered", playerId } : { type: "host_token_replaced" }),
};

/** The seat that some events gave a new token to, if any. */
export function recoveredSeatIn(events: (Fact | GameEvent)[]): Seat | undefined {
  for (const event of events) {
    if (event.type === "seat_recovered") return { playerId: event.playerId };
    if (event.type === "host_token_replaced") return { playerId: null };
  }
  return undefined;
}

function whyTooOften({ activity }: State, { playerId }: Seat): Refusal | undefined {
  if ((activity[seatKey(playerId)]?.recoveries ?? 0) < LIMITS.recoveries) return undefined;
  return refuse("edit_limit_reached", "That seat has been recovered too often.");
}

function whyNoRecovery(state: State, seat: Seat, playerId: PlayerId): Refusal | undefined {
  const people = peopleIn(state);
  if (!people.some(({ id }) => id === playerId))
    return refuse("player_not_found", "No person has this seat.");
  const tooOften = whyTooOften(state, { playerId });
  if (tooOften || playerId === seat.playerId) return tooOften;
  if (!state.settings.seatRecovery) return refuse("recovery_disabled");
  if (seat.playerId === null || people.length > CONSENTS_TO_RECOVER) return undefined;
  return refuse("too_few_players", "It takes two other people to recover a seat.");
}
