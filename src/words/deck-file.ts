/** A language's `deck.json`. */
export interface Deck {
  readonly language: string;
  readonly shapes: Record<string, string>;
  readonly questions: Record<string, string[]>;
  readonly words: { concept: string; word: string; aliases: string[]; spelling: string | null }[];
}
