import { batch, type Signal } from "@preact/signals";
import type { Input, Suggestion } from "barbarossa";
import { folded } from "../shared/folded";
import type { DraftStore } from "./draft-store";

type Entry = Pick<Suggestion, "word" | "aliases" | "spelling">;

/** The options that a player typed, and the word that they were typed for. */
interface Typed {
  readonly word: string;
  readonly aliases?: string;
  readonly spelling?: string;
}

const partsOf = (text: string): string[] =>
  text
    .split(/[,，、;；]/)
    .map((part) => part.trim())
    .filter(Boolean);

/** Commas part aliases, except within one that was `given` whole, such as "Apfel, der". */
function aliasesIn(text: string, given: string[]): string[] {
  const parts = partsOf(text);
  for (const alias of given) {
    const own = partsOf(alias);
    const start = parts.findIndex((_, from) => own.every((part, at) => part === parts[from + at]));
    if (start >= 0) parts.splice(start, own.length, alias);
  }
  return parts;
}

const NONE: string[] = [];

/**
 * A word with its aliases and spelling, which must never go out with another word. Suggested ones
 * go at the first edit. Typed ones are set aside, since nothing tells a corrected "horse" from a "house".
 */
export class SecretWord {
  readonly word: Signal<string>;
  readonly aliases: Signal<string>;
  readonly spelling: Signal<string>;
  readonly #typed: Signal<Typed | null>;
  /** The aliases that the word came with. */
  readonly #given: Signal<string[]>;

  constructor(store: DraftStore) {
    this.word = store.part("word", "");
    this.aliases = store.part("aliases", "");
    this.spelling = store.part("spelling", "");
    this.#typed = store.part<Typed | null>("typed", null);
    this.#given = store.part("given", NONE);
  }

  get input(): Omit<Input<"addSculpture">, "description" | "clay"> {
    return {
      word: this.word.value.trim(),
      aliases: aliasesIn(this.aliases.value, this.#given.value),
      spelling: this.spelling.value.trim() || null,
    };
  }

  /** Whether a dwarf would hand out whole Chinese characters. */
  get lacksSpelling(): boolean {
    return /\p{sc=Han}/u.test(this.word.value) && this.spelling.value.trim() === "";
  }

  get hasTyped(): boolean {
    return this.#typed.value !== null;
  }

  /** The earlier word whose typed options are not in use, if there is one. */
  get setAsideFor(): string | undefined {
    const typed = this.#typed.value;
    return !this.#inUse && (typed?.aliases || typed?.spelling) ? typed.word : undefined;
  }

  get #inUse(): Typed | null {
    const typed = this.#typed.value;
    return typed && (!typed.word || folded(typed.word) === folded(this.word.value)) ? typed : null;
  }

  take(suggestion: Entry): void {
    this.word.value = suggestion.word;
    this.#given.value = suggestion.aliases;
    this.reword(suggestion);
    this.settle();
  }

  /** Takes a kept sculpture's word. Its options count as typed, so an edit doesn't lose them. */
  restore(kept: Entry): void {
    const [aliases, spelling] = [kept.aliases.join(", "), kept.spelling ?? ""];
    this.word.value = kept.word;
    this.#given.value = kept.aliases;
    this.#typed.value = aliases || spelling ? { word: kept.word, aliases, spelling } : null;
    this.reword();
  }

  /** Brings the options into line with the word, which has just changed. */
  reword(suggestion?: Entry): void {
    this.aliases.value = this.#inUse?.aliases ?? suggestion?.aliases.join(", ") ?? "";
    this.spelling.value = this.#inUse?.spelling ?? suggestion?.spelling ?? "";
  }

  /** Marks an option as typed by the player. */
  note(option: "aliases" | "spelling"): void {
    const word = this.word.value.trim();
    this.#typed.value = { ...this.#inUse, word, [option]: this[option].value };
  }

  /** Options that were typed before any word belong to the first one. */
  settle(): void {
    if (this.#typed.value?.word === "") this.bringBack();
  }

  bringBack(): void {
    const typed = { ...this.#typed.value, word: this.word.value.trim() };
    this.#typed.value = typed;
    this.aliases.value = typed.aliases ?? this.aliases.value;
    this.spelling.value = typed.spelling ?? this.spelling.value;
  }

  clear(): void {
    batch(() => {
      for (const text of [this.word, this.aliases, this.spelling]) text.value = "";
      this.#typed.value = null;
      this.#given.value = NONE;
    });
  }
}
