/** A language's deck with its traits. This file is large, so it is itself loaded only when needed. */

import { type Deck, translationsOf } from "../bots/deck";
import { DECKS } from "../languages/generated/decks";
import type { Language } from "../languages/generated/list";
import { closestLanguage, LANGUAGE_TAGS } from "../protocol/languages";
import type { WordList } from "../protocol/words";
import { TRAITS } from "./generated/traits";

const lists = new Map<Language, WordList>();

/** Every card of a language. */
export async function loadWords(language: Language): Promise<WordList> {
  const list = lists.get(language) ?? (await listOf(language));
  lists.set(language, list);
  return list;
}

/** What a bot on the server plays by. */
export async function wholeDeck(tag: string): Promise<Deck> {
  const language = closestLanguage(tag) ?? "en";
  const translations = await Promise.all(translationsOf(language).map(loadWords));
  return { ...(await loadWords(language)), translations };
}

async function listOf(language: Language): Promise<WordList> {
  const { questions, shapes, words } = (await DECKS[language]()).default;
  return {
    language,
    languages: LANGUAGE_TAGS,
    traits: Object.entries(questions).map(([id, wordings]) => ({ id, questions: wordings })),
    shapes,
    items: words.map((word) => ({
      ...word,
      traits: idsIn(TRAITS[word.concept]?.yes),
      possibleTraits: idsIn(TRAITS[word.concept]?.possibly),
    })),
  };
}

function idsIn(list = ""): string[] {
  return list ? list.split(" ") : [];
}
