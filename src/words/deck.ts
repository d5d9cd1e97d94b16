import { DECKS } from "./generated/decks";
import labels from "./traits.json";

/** One file of `decks/`. */
export interface Deck {
  readonly language: string;
  readonly questions: Record<string, string[]>;
  readonly words: { concept: string; word: string; aliases: string[]; spelling: string | null }[];
}

const TRAITS: Record<string, { yes?: string[]; possibly?: string[] }> = labels.concepts;

export const LANGUAGES: string[] = DECKS.map(({ language }) => language);

/** Any tag for the same language and script will do: `en-GB` finds `en`, `zh-Hant` finds `zh-TW`. */
export function deckFor(tag: string): Deck | undefined {
  const exact = DECKS.find(({ language }) => language.toLowerCase() === tag.toLowerCase());
  return exact ?? DECKS.find(({ language }) => writingOf(language) === writingOf(tag));
}

export function traitsOf(concept: string): { traits: string[]; possibleTraits: string[] } {
  return { traits: TRAITS[concept]?.yes ?? [], possibleTraits: TRAITS[concept]?.possibly ?? [] };
}

function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}
