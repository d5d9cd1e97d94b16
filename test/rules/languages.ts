import { loadNarration } from "../../src/narration/loading";
import { LANGUAGE_TAGS } from "../../src/protocol/languages";
import { wholeDeck } from "../../src/words/deck";

await Promise.all(LANGUAGE_TAGS.map(loadNarration));

/** Each language's deck, loaded ahead as a room would. */
export const DECKS = Object.fromEntries(
  await Promise.all(LANGUAGE_TAGS.map(async (tag) => [tag, await wholeDeck(tag)])),
);

export const deckOf = ({ settings }) => DECKS[settings.language];
