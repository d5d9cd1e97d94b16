/** Turns a sheet into a deck's entries, and says what was left out and where it stands. */

import { respelled } from "../../shared/folded";
import type { Role } from "./headings";
import { type Layout, wordsIn } from "./layout";
import { type Row, type Sheet, tidy } from "./sheet";

/** The API's limits, checked here so that the host sees every fault at once. */
export const DECK_LIMITS = {
  fewest: 12,
  most: 10_000,
  bytes: 1_000_000,
  wordLength: 100,
  spellingLength: 200,
  aliases: 20,
} as const;

export interface Entry {
  readonly word: string;
  readonly aliases?: string[];
  readonly spelling?: string;
}

export interface Placed {
  readonly place: number;
  readonly entry: Entry;
}

export type Fault = "noWord" | "noLetter" | "tooLong" | "tooManyAliases" | "garbled";

export interface Reading {
  readonly entries: Placed[];
  readonly duplicates: Placed[];
  readonly faults: (Placed & { readonly fault: Fault })[];
  /** Why the entries make no deck, if they don't. */
  readonly obstacle?: "tooFew" | "tooMany" | "tooLarge";
}

const LETTER_OR_DIGIT = /(?![\p{Default_Ignorable_Code_Point}\u02b9-\u02cf\u0640])[\p{L}\p{N}]/u;
/** U+FFFD is what another program left of a letter that it couldn't decode. */
const GARBLED = /[\p{Cc}\p{Cs}\u202d\u202e\ufffd]/u;
const LIST_MARK = /^(?:\(?\d+[.)．）](?!\d)|\d+ |[-*–] |[•·・●])\s*/;
/** A comma doesn't part a word's cell, since "Apfel, der" is one word. */
export const BETWEEN_FORMS = /[;；\n]/;
const BETWEEN_ALIASES = /[,，、;；\n]/;

const partsOf = (cell: string, between: RegExp): string[] =>
  cell.split(between).map(tidy).filter(Boolean);
/** A dash in a cell stands for "none". */
const hasLetter = (text: string): boolean => LETTER_OR_DIGIT.test(text);

function entryOf({ cells }: Row, { roles, hasForms }: Layout): Entry {
  const cellsFor = (role: Role): string =>
    cells.filter((_, column) => roles[column] === role).join("\n");
  const [word = "", ...forms] = partsOf(cellsFor("word").replaceAll("\n", " "), BETWEEN_FORMS);
  const aliases = [
    ...(hasForms ? forms : []),
    ...partsOf(cellsFor("aliases"), BETWEEN_ALIASES),
  ].filter(hasLetter);
  const spelling = partsOf(cellsFor("spelling"), BETWEEN_FORMS).find(hasLetter);
  return { word, ...(aliases.length > 0 && { aliases }), ...(spelling && { spelling }) };
}

function placedIn({ rows }: Sheet, layout: Layout): Placed[] {
  const { isRunning, skipped } = layout;
  const body = rows.slice(skipped);
  if (isRunning) {
    return body.flatMap((row) =>
      wordsIn(row).map((word) => ({ place: row.place, entry: { word } })),
    );
  }
  // Headings come again where two lists were joined, or on each printed page.
  const headings = rows[skipped - 1]?.cells.join("\t");
  return body
    .filter(({ cells }) => cells.join("\t") !== headings)
    .map((row) => ({ place: row.place, entry: entryOf(row, layout) }));
}

/** Numbers and bullets go only if most entries have them, so that "1. Mai" can be a word. */
function withoutListMarks(all: Placed[]): Placed[] {
  const marked = all.filter(({ entry }) => LIST_MARK.test(entry.word));
  if (marked.length * 2 <= all.length) return all;
  return all.map(({ place, entry }) => ({
    place,
    entry: { ...entry, word: entry.word.replace(LIST_MARK, "") },
  }));
}

function faultOf({ word, aliases = [], spelling = "" }: Entry): Fault | undefined {
  const exceeds = (text: string, most: number): boolean =>
    text.length > most && [...text].length > most;
  const names = [word, ...aliases];
  if (word === "") return "noWord";
  if (GARBLED.test(names.join("") + spelling)) return "garbled";
  if (!hasLetter(word)) return "noLetter";
  if (names.some((name) => exceeds(name, DECK_LIMITS.wordLength))) return "tooLong";
  if (exceeds(spelling, DECK_LIMITS.spellingLength)) return "tooLong";
  return aliases.length > DECK_LIMITS.aliases ? "tooManyAliases" : undefined;
}

/**
 * Drops case, spaces, the kind of kana, and punctuation that isn't read aloud as in C# or 1.5.
 * Accents stay. The server decides, and may find a few more words alike.
 */
function keyOf(word: string): string {
  const plain = respelled(word.normalize("NFKC").toLowerCase());
  return plain.replace(/\s|(?![#%\u066a])(?:(?<!\d)\p{P}|\p{P}(?!\d))/gu, "");
}

function obstacleTo(entries: Placed[]): Reading["obstacle"] {
  if (entries.length < DECK_LIMITS.fewest) return "tooFew";
  if (entries.length > DECK_LIMITS.most) return "tooMany";
  const body = JSON.stringify({ items: entries.map(({ entry }) => entry), isRequired: false });
  return new TextEncoder().encode(body).length > DECK_LIMITS.bytes ? "tooLarge" : undefined;
}

export function readEntries(sheet: Sheet, layout: Layout): Reading {
  const different = new Map<string, Placed>();
  const duplicates: Reading["duplicates"] = [];
  const faults: Reading["faults"] = [];
  for (const placed of withoutListMarks(placedIn(sheet, layout))) {
    const fault = faultOf(placed.entry);
    const key = keyOf(placed.entry.word);
    if (fault) faults.push({ ...placed, fault });
    else if (different.has(key)) duplicates.push(placed);
    else different.set(key, placed);
  }
  const entries = [...different.values()];
  return { entries, duplicates, faults, obstacle: obstacleTo(entries) };
}
