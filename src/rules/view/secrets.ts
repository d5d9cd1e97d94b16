/** Every secret passes through this file. Each view names the fields that it lets through. */

import type { Guess, Letter } from "../../protocol/clues";
import type { DeckEntry } from "../../protocol/deck";
import type { PlayerId } from "../../protocol/ids";
import type { Sculpture } from "../../protocol/pieces";
import { shareOf } from "../deck";
import { solverPoints } from "../scoring";
import { byId, type Riddle, type State, sculpturesOf } from "../state";
import { isClosed } from "../targets";
import { blankWord } from "../withdrawn";

export interface Viewer {
  /** Null for a spectator, and for a host who doesn't play. */
  readonly playerId: PlayerId | null;
  /** True only for looking back on a finished game, whose secrets are public (R22). */
  readonly hasHindsight: boolean;
  readonly origin: string;
  /** What a media id is appended to, to make its URL. */
  readonly mediaBase: string;
  /** The language of texts, if they are wanted. */
  readonly narrate?: string;
}

export function isAmong(viewer: Viewer, ...playerIds: PlayerId[]): boolean {
  return viewer.hasHindsight || (viewer.playerId !== null && playerIds.includes(viewer.playerId));
}

/** R22 */
export function viewSculpture(riddle: Riddle, viewer: Viewer): Sculpture {
  const isKnown = isClosed(riddle) || isAmong(viewer, riddle.sculptorId, ...riddle.solvedBy);
  // R35: its sculptor must still judge guesses, and so keeps the word for as long as it is in play.
  const isJudging =
    viewer.playerId === riddle.sculptorId && !viewer.hasHindsight && !isClosed(riddle);
  const { word, aliases, spelling } = riddle.isWithdrawn && !isJudging ? blankWord(riddle) : riddle;
  return {
    id: riddle.id,
    sculptorId: riddle.sculptorId,
    description: riddle.description,
    imageUrl: riddle.shapeId
      ? `${viewer.origin}/shapes/${riddle.shapeId}.png`
      : riddle.imageId && viewer.mediaBase + riddle.imageId,
    modelUrl: riddle.modelId && viewer.mediaBase + riddle.modelId,
    clayUrl: riddle.clayId ? viewer.mediaBase + riddle.clayId : null,
    letterSource: riddle.spelling === null ? "word" : "spelling",
    solvedBy: riddle.solvedBy,
    solverPoints: isClosed(riddle) ? null : solverPoints(riddle),
    word: isKnown ? word : null,
    aliases: isKnown ? aliases : null,
    spelling: isKnown ? spelling : null,
  };
}

/** Few moves change a riddle, so each player's last view of them is kept until one does. */
const lastSeen = new WeakMap<Riddle[], ByPlayer>();
type ByPlayer = Map<PlayerId | null, { mediaBase: string; view: Sculpture[] }>;

export function viewSculptures(state: State, viewer: Viewer): Sculpture[] {
  // In any other phase, the same riddles may look different from one moment to the next.
  if (state.phase !== "playing" || viewer.hasHindsight) return viewAfresh(state, viewer);
  const { playerId, mediaBase } = viewer;
  const byPlayer: ByPlayer = lastSeen.get(state.sculptures) ?? new Map();
  const last = byPlayer.get(playerId);
  if (last?.mediaBase === mediaBase) return last.view;
  const view = viewAfresh(state, viewer);
  lastSeen.set(state.sculptures, byPlayer.set(playerId, { mediaBase, view }));
  return view;
}

/** R3: a draft is its sculptor's alone. */
function viewAfresh(state: State, viewer: Viewer): Sculpture[] {
  return sculpturesOf(state)
    .filter(({ sculptorId: id }) => id === viewer.playerId || byId(state.players, id).ready)
    .map((riddle) => viewSculpture(riddle, viewer));
}

/** R36: a share is its player's alone, even with hindsight. */
export function viewShare(state: State, { playerId }: Viewer): DeckEntry[] {
  return shareOf(state, playerId);
}

/** R9: that there is no such letter is as secret as a letter. */
export function viewLetter(letter: Letter, viewer: Viewer): Letter {
  const isKnown = isAmong(viewer, letter.playerId, letter.sculptorId);
  return {
    id: letter.id,
    playerId: letter.playerId,
    sculptureId: letter.sculptureId,
    sculptorId: letter.sculptorId,
    position: letter.position,
    countFrom: letter.countFrom,
    status: isKnown ? letter.status : "hidden",
    value: isKnown ? letter.value : null,
  };
}

/** R13 */
export function viewGuess(guess: Guess, viewer: Viewer): Guess {
  return {
    id: guess.id,
    playerId: guess.playerId,
    sculptureId: guess.sculptureId,
    sculptorId: guess.sculptorId,
    word: isAmong(viewer, guess.playerId, guess.sculptorId) ? guess.word : null,
    outcome: guess.outcome,
  };
}
