import { closestTo } from "../protocol/languages";
import type { WordList } from "../protocol/words";
import type { Deck } from "./deck-file";
import { DECKS } from "./generated/decks";
import { TRAITS } from "./generated/traits";

export const LANGUAGES: string[] = DECKS.map(({ language }) => language);

export function deckFor(tag: string): Deck | undefined {
  return closestTo(tag, DECKS);
}

/** Some or all of a deck's words, with their traits. */
export function listOf({ language, questions, shapes }: Deck, words: Deck["words"]): WordList {
  return {
    language,
    languages: LANGUAGES,
    traits: Object.entries(questions).map(([id, wordings]) => ({ id, questions: wordings })),
    shapes,
    items: words.map((word) => ({
      ...word,
      traits: idsIn(TRAITS[word.concept]?.yes),
      possibleTraits: idsIn(TRAITS[word.concept]?.possibly),
    })),
  };
}

const whole = new Map<string, WordList & { translations: WordList[] }>();

/** Every card of a language, with its translations: what a bot on the server plays by. */
export function wholeDeck(language: string): WordList & { translations: WordList[] } {
  if (whole.size === 0) {
    const lists = DECKS.map((deck) => listOf(deck, deck.words));
    for (const list of lists) {
      whole.set(list.language, { ...list, translations: lists.filter((other) => other !== list) });
    }
  }
  const deck = whole.get(language) ?? whole.get("en");
  if (!deck) throw new Error(`There is no deck for ${language}`);
  return deck;
}

function idsIn(list = ""): string[] {
  return list ? list.split(" ") : [];
}
