import type { Answer, Client, Output } from "../index.js";

export type Deck = Output<"listWords">;
export type Card = Deck["items"][number];

/** The whole deck, sorted so that a seeded bot repeats itself. */
export async function fetchDeck(client: Client, language = "en"): Promise<Deck> {
  const deck = await client.listWords({ language, count: 500 });
  return { ...deck, items: [...deck.items].sort((a, b) => (a.concept < b.concept ? -1 : 1)) };
}

export function answerFor(card: Card, traitId: string): Answer {
  if (card.traits.includes(traitId)) return "yes";
  return card.possibleTraits.includes(traitId) ? "possibly" : "no";
}

/** R9, for the scripts that the deck is written in. Zhuyin tone marks are not letters. */
export function lettersOf(card: Card, source: "word" | "spelling"): string[] {
  const text = (source === "spelling" && card.spelling) || card.word;
  return text.toLowerCase().match(/(?![\u02c7-\u02d9])[\p{L}\p{N}]/gu) ?? [];
}
