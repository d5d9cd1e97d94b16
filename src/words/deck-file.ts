/** One file of `decks/`. */
export interface Deck {
  readonly language: string;
  readonly questions: Record<string, string[]>;
  readonly words: { concept: string; word: string; aliases: string[]; spelling: string | null }[];
}
