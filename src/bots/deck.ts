import type { WordList } from "../client/generated/schema.js";

export interface Deck extends WordList {
  /** The same cards in the languages of `translationsOf`, so that a bot understands those too. */
  readonly translations?: readonly WordList[];
}

/** The languages in which bots follow any question. Their scripts differ, so no name is in both decks. */
export const PARSED = ["en", "zh-TW"] as const;

export function isParsed(language: string): boolean {
  return PARSED.some((each) => each === language);
}

/** Any other deck counts only at its own tables, or the Spanish "pan" would be right for bread. */
export function translationsOf(language: string): (typeof PARSED)[number][] {
  return isParsed(language) ? PARSED.filter((each) => each !== language) : [];
}

/** The place in the deck of a concept's card, or -1. */
export function cardOf({ items }: Deck, concept: string | undefined): number {
  return items.findIndex((item) => item.concept === concept);
}

export function inEveryLanguage(deck: Deck): WordList[] {
  return [deck, ...(deck.translations ?? [])];
}

/** Builds something from a deck when it is first wanted, and keeps it as long as the deck. */
export function oncePerDeck<Built>(build: (deck: Deck) => Built): (deck: Deck) => Built {
  const built = new WeakMap<Deck, Built>();
  return (deck) => {
    const value = built.get(deck) ?? build(deck);
    built.set(deck, value);
    return value;
  };
}

/** Each card's letters, in the deck's order. */
export const lettersIn: (deck: Deck) => Record<"word" | "spelling", string[]>[] = oncePerDeck(
  ({ items }) =>
    items.map(({ word, spelling }) => ({
      word: lettersOf(word),
      spelling: lettersOf(spelling || word),
    })),
);

/** R9, for the scripts that the deck is written in. Zhuyin tone marks are not letters. */
function lettersOf(text: string): string[] {
  return text.toLowerCase().match(/(?![\u02c7-\u02d9])[\p{L}\p{N}]/gu) ?? [];
}
