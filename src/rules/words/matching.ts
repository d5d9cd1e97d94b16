import { fold } from "./folding";
import { type Sign, signsOf } from "./signs";
import { spreadTones } from "./vietnamese";

/**
 * Arabic kaf, yeh and alef maksura, and the Persian letter that is typed for each. They can't be
 * folded into it, since the last two differ from each other.
 */
const PERSIAN_FOR: Record<string, string> = {
  "\u0643": "\u06a9",
  "\u064a": "\u06cc",
  "\u0649": "\u06cc",
};

/**
 * Whether two texts are the same word as a person would type it. It is symmetric, but not
 * transitive: ca matches both cà and cá. That is why no `Intl.Collator` can decide it.
 */
export function isSameWord(one: string, other: string, needsAccents = false): boolean {
  const [a, b] = [fold(one), fold(other)];
  if (!isSubset(a.emoji, b.emoji) && !isSubset(b.emoji, a.emoji)) return false;
  // Tones are first tried where they were typed, since a text without its spaces has no syllables.
  if (isSameText(a.text, b.text, needsAccents)) return true;
  const [spreadA, spreadB] = [spreadTones(a.text), spreadTones(b.text)];
  return (spreadA !== a.text || spreadB !== b.text) && isSameText(spreadA, spreadB, needsAccents);
}

/** The same for texts that differ only in case, spacing or punctuation. Accents keep words apart. */
export function keyOf(word: string): string {
  const { text, emoji } = fold(word);
  const signs = signsOf(text).map(({ base, accents }) => base + accents.join(""));
  return [...signs, ...emoji].join(" ");
}

/** Only one side may leave marks off. If each lacks a mark of the other, they are two words. */
function isSameText(one: string, other: string, needsAccents: boolean): boolean {
  const [a, b] = [signsOf(one), signsOf(other)];
  return canStandFor(a, b, needsAccents) || canStandFor(b, a, needsAccents);
}

/**
 * Whether `plain` is `full` with any of its accents left off or its letters written out. An ä may
 * take one sign or two, so this tracks every place that `plain` can have reached: no backtracking.
 */
function canStandFor(plain: Sign[], full: Sign[], needsAccents: boolean): boolean {
  let places = new Set([0]);
  for (const sign of full) {
    const next = new Set<number>();
    for (const at of places) {
      const hasAccents = !needsAccents || plain[at]?.accents.length === sign.accents.length;
      if (hasAccents && isPlainer(plain[at], sign)) next.add(at + 1);
      if (writesOut(plain[at], plain[at + 1], sign)) next.add(at + 2);
    }
    if (next.size === 0) return false;
    places = next;
  }
  return places.has(plain.length);
}

function isPlainer(plain: Sign | undefined, full: Sign): boolean {
  return !!plain && isSameLetter(plain.base, full.base) && isSubset(plain.accents, full.accents);
}

function writesOut(first: Sign | undefined, second: Sign | undefined, full: Sign): boolean {
  if (!full.writtenOut || !isBare(first) || !isBare(second)) return false;
  return first.base + second.base === full.writtenOut;
}

function isBare(sign: Sign | undefined): sign is Sign {
  return sign?.accents.length === 0;
}

function isSameLetter(a: string, b: string): boolean {
  return a === b || PERSIAN_FOR[a] === b || PERSIAN_FOR[b] === a;
}

function isSubset(some: string[], all: string[]): boolean {
  return some.every((each) => all.includes(each));
}
