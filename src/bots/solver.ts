import type { ActionId, Question, Sculpture, TileKind } from "../client/generated/schema.js";
import { evidenceIn } from "./clues.js";
import { bestPlace, bestQuestion, type Theory, theoryOf } from "./deduction.js";
import { legal, type Move, type View } from "./move.js";
import { shuffled } from "./random.js";

const PASS: Move = { operationId: "passAction", input: {} };
const MOST_UNANSWERED = 3;

/** R5. Lightning at the start of one's own turn is for a word too good to wait for a window. */
export function move(view: View): Move {
  const { game, deck, random } = view;
  const [theory] = theories(view);
  const bolt = theory?.candidates.length === 1 ? lightning(view) : undefined;
  if (bolt) return bolt;

  const { tiles } = game.board;
  const tile = game.players.find(({ id }) => id === game.you?.playerId)?.tile ?? 1;
  const stepsTo = (kind: TileKind): number =>
    [...tiles.slice(tile), ...tiles.slice(0, tile)].indexOf(kind) + 1;
  const purse = legal(game, "spendGems")?.max ?? 0;
  const [toQuestion, toDwarf] = [stepsTo("question"), stepsTo("dwarf")];
  const isEager = toQuestion <= 4 || ownQuestions(view).length === 0;
  if (theory && toQuestion <= purse && random() < (isEager ? 0.9 : 0.3)) {
    return { operationId: "spendGems", input: { gems: toQuestion } };
  }
  if (theory && toDwarf <= Math.min(purse, 3) && bestPlace(theory, deck) && random() < 0.6) {
    return { operationId: "spendGems", input: { gems: toDwarf } };
  }
  return { operationId: "rollDie", input: {} };
}

/** R10. A second no would end the turn without a guess, so round two settles for less. */
export function question(view: View, noCount: number): Move {
  const [nearest] = theories(view, "makeGuess");
  if (nearest && nearest.candidates.length <= (noCount === 0 ? 1 : 2)) return guess(view, nearest);
  for (const theory of leastAskedFirst(view, theories(view, "askQuestion"))) {
    if (isUnanswered(view, theory.sculpture)) continue;
    const text = bestQuestion(theory, view.deck);
    const sculptureId = theory.sculpture.id;
    if (text) return { operationId: "askQuestion", input: { sculptureId, text } };
    if (theory.candidates.length <= 3) return guess(view, theory);
  }
  return guess(view, nearest);
}

/** Spreads a bot's questions over the sculptors. On a tie, a person goes before a bot. */
function leastAskedFirst(view: View, ranked: Theory[]): Theory[] {
  const own = ownQuestions(view);
  const askedOf = ({ sculpture }: Theory): number =>
    own.filter(({ sculptorId }) => sculptorId === sculpture.sculptorId).length;
  const byBot = ({ sculpture }: Theory): number =>
    Number(view.game.players.some(({ id, isBot }) => isBot && id === sculpture.sculptorId));
  return [...ranked].sort(
    (a, b) => byDoubt(a, b) || askedOf(a) - askedOf(b) || byBot(a) - byBot(b),
  );
}

function ownQuestions({ game, clues }: View): Question[] {
  return Object.values(clues.questions).filter(({ playerId }) => playerId === game.you?.playerId);
}

/** Its sculptor has left, or has just said "don't know" to this bot again and again. */
function isUnanswered({ game, clues }: View, { id, sculptorId }: Sculpture): boolean {
  const unanswered = Object.values(clues.questions)
    .slice(-MOST_UNANSWERED)
    .filter(({ playerId }) => playerId === game.you?.playerId)
    .filter(({ sculptureId, answer }) => sculptureId === id && answer === "dont_know");
  const hasLeft = game.players.some((player) => player.id === sculptorId && player.hasLeft);
  return hasLeft || unanswered.length === MOST_UNANSWERED;
}

/** R9 */
export function letter(view: View): Move {
  const moves = theories(view, "askLetter").map((theory) => letterOf(view, theory));
  return moves.find(Boolean) ?? PASS;
}

/** R14. One token for a sure word, or two for a letter and then the guess that it settles. */
function lightning(view: View): Move | undefined {
  const tokens = legal(view.game, "throwLightning")?.max ?? 0;
  const [theory] = theories(view);
  if (!theory || theory.doubt > 0 || theory.candidates.length > 4) return undefined;
  const count = theory.candidates.length === 1 ? 1 : 2;
  return count <= tokens ? { operationId: "throwLightning", input: { count } } : undefined;
}

/** R17. Declining lets the window close early. An older server doesn't offer it. */
export function throwOrDecline(view: View): Move | undefined {
  const decline: Move = { operationId: "declineLightning", input: {} };
  return lightning(view) ?? (legal(view.game, "declineLightning") && decline);
}

/** R15 */
export function spendToken(view: View, usesLeft: number): Move {
  const [theory] = theories(view, "makeGuess");
  if (!theory) return PASS;
  const isLongShot = usesLeft === 1 && theory.candidates.length > 4;
  return ((usesLeft > 1 || isLongShot) && letterOf(view, theory)) || guess(view, theory);
}

function letterOf({ deck }: View, theory: Theory): Move | undefined {
  const place = bestPlace(theory, deck);
  const sculptureId = theory.sculpture.id;
  return place && { operationId: "askLetter", input: { sculptureId, ...place } };
}

function guess({ deck, random }: View, theory: Theory | undefined): Move {
  const [card] = shuffled(theory?.candidates ?? [], random).map((place) => deck.items[place]);
  if (!theory || !card) return PASS;
  return { operationId: "makeGuess", input: { sculptureId: theory.sculpture.id, word: card.word } };
}

/** The most promising first, among those that an action may name, or else all targets (R12). */
function theories({ game, clues, deck }: View, action?: ActionId): Theory[] {
  // A word stays hidden from a seat for exactly as long as its sculpture is a target (R22).
  const targets = game.sculptures.filter(({ id, word }) =>
    action ? legal(game, action)?.sculptureIds?.includes(id) : word === null,
  );
  const evidenceOn = evidenceIn(clues);
  return targets
    .map((sculpture) => theoryOf(sculpture, evidenceOn(sculpture.id), deck))
    .filter(({ candidates, isHopeless }) => candidates.length > 0 && !isHopeless)
    .sort((a, b) => byDoubt(a, b) || a.effort - b.effort);
}

/** A word that may be outside the deck waits until the others are done. */
function byDoubt(a: Theory, b: Theory): number {
  return Number(a.doubt >= 1) - Number(b.doubt >= 1);
}
