/** R33: a table of strangers. It has no host, so that none of them rules the others. */

import type { PlayerId } from "../protocol/ids";
import { type Refusal, refuse } from "../protocol/problems";
import type { SettingsPatch } from "../protocol/settings";
import { consentTo } from "./consents";
import { openLobby, type Unopened } from "./lobby";
import { takeSeat } from "./seating";
import { peopleIn, type Seat, type State } from "./state";
import type { Table } from "./table";
import { withdrawFilesOf } from "./withdrawing";

export interface Match {
  readonly type: "findMatch";
  readonly name: string;
  readonly language: string;
}

export const MATCH_SETTINGS = {
  listed: true,
  maxPlayers: 4,
  startSeconds: 30,
  fillWithBots: true,
  windowAfterLetter: true,
  lightningWindowMs: 4000,
  decisionSeconds: 60,
  sculptSeconds: 600,
  holdSeconds: 60,
} as const satisfies SettingsPatch;

const FEWEST_CONSENTS = 2;

/** Several strangers may be sent to a new table at once, and whoever comes first opens it. */
export function joinMatch(table: Table, game: State | Unopened, match: Match): Seat | Refusal {
  const settings = { ...MATCH_SETTINGS, language: match.language };
  if (!("phase" in game)) openLobby(table, game, { settings, isMatched: true });
  return takeSeat(table, { name: match.name, isFlexible: true });
}

/** Whether there are enough other people to vote a player out. */
export function mayVoteOut(state: State, playerId: PlayerId): boolean {
  return state.isMatched && votersOn(state, playerId) >= FEWEST_CONSENTS;
}

/** Records a consent to a removal, and says whether it was the last that was needed. */
export function voteOut(table: Table, voterId: PlayerId, aboutId: PlayerId): boolean | Refusal {
  if (!mayVoteOut(table.state, aboutId)) {
    return refuse("too_few_players", "It takes two other people to remove a player here.");
  }
  const consent = { kind: "removal", playerId: voterId, aboutId } as const;
  return consentTo(table, consent, votersOn(table.state, aboutId));
}

/** With no host, a vote is the only way to be rid of an offensive picture, so leaving can't escape it. */
export function withdrawIfAccused(table: Table, playerId: PlayerId): void {
  const { consents, phase } = table.state;
  const isAccused = consents.some(
    ({ kind, aboutId }) => kind === "removal" && aboutId === playerId,
  );
  if (isAccused && phase === "playing") withdrawFilesOf(table, playerId);
}

function votersOn(state: State, playerId: PlayerId): number {
  return peopleIn(state).filter(({ id }) => id !== playerId).length;
}
