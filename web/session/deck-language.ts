import type { Game } from "barbarossa";
import { language } from "../shared/language";

/** Bots parse any question in these, and know their decks at every table. */
const PARSED = ["en", "zh-TW"];

export const botsParse = ({ settings }: Game): boolean => PARSED.includes(settings.language);

/** The deck to suggest from: the page's, unless this table's bots wouldn't know its words. */
export function deckLanguage(game: Game): string {
  return botsParse(game) && PARSED.includes(language.value)
    ? language.value
    : game.settings.language;
}
