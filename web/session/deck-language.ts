import type { Game } from "barbarossa";
import type { PARSED as BOTS_PARSE } from "../../src/bots/deck";
import { language } from "../shared/language";

/**
 * Bots parse any question in these, and know their decks at every table. Only the type is shared,
 * since importing the list would split the first page into one more chunk.
 */
const PARSED: readonly string[] = ["en", "zh-TW"] satisfies typeof BOTS_PARSE;

export const botsParse = ({ settings }: Game): boolean => PARSED.includes(settings.language);

/** The deck to suggest from: the page's, unless this table's bots wouldn't know its words. */
export function deckLanguage(game: Game): string {
  return botsParse(game) && PARSED.includes(language.value)
    ? language.value
    : game.settings.language;
}
