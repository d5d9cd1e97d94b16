/** R35: who may withdraw what a player made. `withdrawn.ts` has what is shown afterwards. */

import type { PlayerId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import { type Action, isHost, whyNoEdit } from "./action";
import { consentTo } from "./consents";
import {
  isPresent,
  peopleIn,
  type Riddle,
  type Seat,
  type State,
  sculpturesOf,
  seatKey,
  type Withdrawal,
} from "./state";
import type { Table } from "./table";
import { NO_FILES } from "./withdrawn";

export const withdrawContent: Action<Call<"withdrawContent">> = {
  leavesClocks: true,
  offer(state, seat) {
    if (state.phase !== "finished" && !state.isMatched && !isHost(state, seat)) return NOT_HOST;
    const known = [...peopleIn(state), ...state.formerPlayers.filter(({ isBot }) => !isBot)];
    const playerIds = known.map(({ id }) => id).filter((id) => !whyNot(state, seat, id));
    if (playerIds.length === 0) return refuse("player_still_seated", "Nobody has left the game.");
    return whyNoEdit(state.activity[seatKey(seat.playerId)]?.withdrawals) ?? { playerIds };
  },
  take(table, { playerId }, seat) {
    const { state } = table;
    const refusal = wasPerson(state, playerId) ? whyNot(state, seat, playerId) : NO_PERSON;
    if (refusal) return refusal;
    if (state.isMatched && seat.playerId && seat.playerId !== playerId) {
      const consent = { kind: "withdrawal", playerId: seat.playerId, aboutId: playerId } as const;
      const others = peopleIn(state).filter(({ id }) => id !== playerId);
      const isAgreed = consentTo(table, consent, others.length);
      if (isAgreed !== true) return isRefusal(isAgreed) ? isAgreed : undefined;
    }
    // Otherwise a host could wipe out the clues to their own riddles.
    const isSparing = state.phase === "playing" && !state.isMatched;
    withdraw(table, playerId, isSparing ? seat.playerId : null);
  },
};

const NOT_HOST = refuse("not_host");
const NO_PERSON = refuse("player_not_found", "No person has had this id in this game.");

/** It also knows those who left too long ago to be among `formerPlayers`. */
function wasPerson({ players, formerPlayers, tally }: State, playerId: PlayerId): boolean {
  const known = [...players, ...formerPlayers].find(({ id }) => id === playerId);
  return known
    ? !known.isBot
    : /^p[1-9]\d*$/.test(playerId) && Number(playerId.slice(1)) <= tally.players;
}

function whyNot(state: State, seat: Seat, playerId: PlayerId): Refusal | undefined {
  const isOver = state.phase === "finished";
  if (seat.playerId === null) return undefined;
  if (seat.playerId === playerId) return isOver ? undefined : refuse("game_not_finished");
  if (!state.isMatched && !isHost(state, seat)) return NOT_HOST;
  return isOver || !isPresent(state, { playerId }) ? undefined : refuse("player_still_seated");
}

export function withdraw(table: Table, playerId: PlayerId, sparedId: PlayerId | null = null): void {
  const { state } = table;
  const known = [...state.players, ...state.formerPlayers].find(({ id }) => id === playerId);
  const isReady = state.players.some(({ id, ready }) => id === playerId && ready);
  const own = sculpturesOf(state).filter(({ sculptorId }) => sculptorId === playerId);
  withdrawFilesOf(table, playerId);

  const earlier = state.withdrawals[playerId];
  const withdrawal = {
    seq: table.state.version + 1,
    lastQuestion: state.tally.questions,
    lastGuess: state.tally.guesses,
    draftIds: isReady ? [] : own.map(({ id }) => id),
    ...(sparedId && { spared: sparing(sparedId, earlier) }),
    formerName: earlier?.formerName ?? known?.name ?? "",
  };
  table.record({ type: "content_withdrawn", playerId, withdrawal });
}

/** What was withdrawn before stays withdrawn. */
function sparing(sculptorId: PlayerId, earlier: Withdrawal | undefined): Withdrawal["spared"] {
  if (earlier?.spared?.sculptorId === sculptorId) return earlier.spared;
  return { sculptorId, after: earlier?.lastQuestion ?? 0 };
}

/** At the end, the questions that were spared go too. The event tells clients to forget them. */
export function withdrawSpared(table: Table): void {
  for (const [playerId, withdrawal] of Object.entries(table.state.withdrawals)) {
    if (withdrawal?.spared) withdraw(table, playerId as PlayerId);
  }
}

/** A draft is secret, so its files stay. */
export function withdrawFilesOf(table: Table, playerId: PlayerId): void {
  if (!table.state.players.some(({ id, ready }) => id === playerId && ready)) return;
  for (const sculpture of sculpturesOf(table.state)) {
    const hasFile = sculpture.imageId ?? sculpture.modelId;
    if (hasFile && sculpture.sculptorId === playerId) withdrawFiles(table, sculpture);
  }
}

export function withdrawFiles(table: Table, sculpture: Riddle): void {
  table.record({
    type: "media_withdrawn",
    sculpture: { ...sculpture, ...NO_FILES },
  });
}
