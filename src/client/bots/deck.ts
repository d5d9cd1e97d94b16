import { type Deck, translationsOf } from "../../bots/deck.js";
import type { Client, WordList } from "../index.js";

/** The whole deck, with any translation that counts at its tables. */
export async function fetchDeck(client: Client, language = "en"): Promise<Deck> {
  const deck = await fetchWords(client, language);
  const others = translationsOf(deck.language);
  return { ...deck, translations: await Promise.all(others.map((tag) => fetchWords(client, tag))) };
}

/** Sorted, so that a seeded bot repeats itself. */
async function fetchWords(client: Client, language: string): Promise<WordList> {
  const list = await client.listWords({ language, count: 500 });
  return { ...list, items: [...list.items].sort((a, b) => (a.concept < b.concept ? -1 : 1)) };
}
