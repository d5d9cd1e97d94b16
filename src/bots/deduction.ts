import type { Answer, CountFrom, Sculpture } from "../client/generated/schema.js";
import type { Evidence } from "./clues.js";
import { cardOf, type Deck, lettersIn } from "./deck.js";
import { conceptNamed } from "./understanding/names.js";
import { NO, POSSIBLY, type Reading, traitReadings, YES } from "./understanding/reading.js";
import { understand } from "./understanding/understand.js";

/** What a bot makes of one sculpture. */
export interface Theory {
  readonly sculpture: Sculpture;
  /** The cards that fit the clues best, less those already guessed, by their places in the deck. */
  readonly candidates: number[];
  /** How badly even those fit. Above 0, the word may not be in the deck. */
  readonly doubt: number;
  /** Roughly how many more clues it will take. Bots work on the lowest. */
  readonly effort: number;
  /** So much has failed that the word is unlikely to be in the deck. */
  readonly isHopeless: boolean;
  readonly asked: ReadonlySet<Reading>;
}

type Place = { position: number; countFrom: CountFrom };

const PLACES: Place[] = [1, 2, 3, 4, 5, 6].flatMap((position) => [
  { position, countFrom: "start" },
  { position, countFrom: "end" },
]);

/**
 * How much an answer counts against a card whose own is no, unknown, possibly or yes. A card's
 * "possibly" fits any answer, since it marks where people disagree.
 */
const MISFITS: Partial<Record<Answer, number[]>> = {
  yes: [1, 0, 0, 0],
  possibly: [0.5, 0, 0, 0.5],
  no: [0, 0, 0, 1],
};

/** Doubt plus wrong guesses. Less than this is common with a word that is in the deck. */
const HOPELESS = 3;

/** Clues count against a card without ruling it out, since people and traits can disagree. */
export function theoryOf(sculpture: Sculpture, evidence: Evidence, deck: Deck): Theory {
  const misfits = new Float64Array(deck.items.length);
  const asked = new Set<Reading>();
  let unanswered = 0;
  let misses = 0;
  for (const { text, answer } of evidence.questions) {
    const reading = understand(deck, text);
    if (!reading) continue;
    asked.add(reading);
    const costs = answer && MISFITS[answer];
    if (costs) countAnswer(misfits, reading, costs);
    else unanswered++;
  }
  for (const letter of evidence.letters.filter(({ status }) => status !== "hidden")) {
    const letterOf = lettersAt(deck, sculpture, letter);
    misfits.set(misfits.map((misfit, card) => misfit + (letterOf(card) === letter.value ? 0 : 2)));
  }
  for (const { word, outcome } of evidence.guesses) {
    if (!word || outcome !== "wrong") continue;
    const card = cardOf(deck, conceptNamed(deck, word));
    if (card >= 0) misfits[card] = Infinity;
    misses++;
  }

  const doubt = misfits.reduce((least, misfit) => Math.min(least, misfit), Infinity);
  const candidates = deck.items
    .map((_, card) => card)
    .filter((card) => misfits[card] === doubt && doubt < Infinity);
  const effort = Math.log2(candidates.length + 1) + 3 * doubt + (unanswered + misses) / 2;
  const isHopeless = doubt > 0 && doubt + misses >= HOPELESS;
  return { sculpture, candidates, doubt, effort, isHopeless, asked };
}

/** A plain loop, since it runs for every card and every question of a game. */
function countAnswer(misfits: Float64Array, reading: Reading, costs: number[]): void {
  for (let card = 0; card < misfits.length; card++) {
    misfits[card] = (misfits[card] ?? 0) + (costs[reading[card] ?? NO] ?? 0);
  }
}

/** The unasked question that tells most, leaning to a yes, which keeps the turn going. */
export function bestQuestion({ candidates, asked }: Theory, deck: Deck): string | undefined {
  return best(deck.traits, ({ id }) => {
    const reading = traitReadings(deck).get(id);
    if (!reading || asked.has(reading)) return 0;
    const counts = [0, 0, 0, 0];
    for (const card of candidates) {
      const value = reading[card] ?? NO;
      counts[value] = (counts[value] ?? 0) + 1;
    }
    const share = (value: number): number => (counts[value] ?? 0) / candidates.length;
    // A "possibly" outlasts either answer, so a vague trait tells little.
    const bitsFrom = (value: number): number =>
      share(value) && -share(value) * Math.log2(share(value) + share(POSSIBLY));
    return (bitsFrom(YES) + bitsFrom(NO)) * (1 - share(NO) / 2);
  })?.questions[0];
}

/** The place in the word that tells most, if any tells the candidates apart. */
export function bestPlace({ candidates, sculpture }: Theory, deck: Deck): Place | undefined {
  return best(PLACES, (place) => bitsIn(candidates.map(lettersAt(deck, sculpture, place))));
}

function lettersAt(deck: Deck, sculpture: Sculpture, { position, countFrom }: Place) {
  const letters = lettersIn(deck);
  const index = countFrom === "start" ? position - 1 : -position;
  return (card: number): string | null => letters[card]?.[sculpture.letterSource].at(index) ?? null;
}

/** Shannon entropy. */
function bitsIn(outcomes: unknown[]): number {
  const counts = new Map<unknown, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const shares = [...counts.values()].map((count) => count / outcomes.length);
  return shares.reduce((sum, share) => sum - share * Math.log2(share), 0);
}

function best<Item>(items: Item[], worthOf: (item: Item) => number): Item | undefined {
  const rated = items.map((item) => ({ item, worth: worthOf(item) }));
  return rated.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)[0]?.item;
}
