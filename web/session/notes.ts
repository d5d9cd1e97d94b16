import { type Signal, signal } from "@preact/signals";
import { kept } from "./storage";

/** A throw that waits for the lock to lift. */
export interface Readied {
  /** The game's version when it was readied. */
  readonly version: number;
  readonly count: number;
  /** Makes it one throw, from however many tabs. */
  readonly idempotencyKey: string;
}

interface Noted {
  /** Outlasts the token, so that a player who was removed can be told why. */
  readonly playerId?: string | null;
  /** The sculpture that the player chose, and during which decision. */
  readonly pick?: { readonly sculptureId: string; readonly waitingId?: string };
  readonly drafts?: Record<string, string>;
  readonly readied?: Readied;
  /** The `seq` up to which the chat has been read. */
  readonly readThrough?: number;
  /** The `seq` up to which announcements have been made. */
  readonly toldThrough?: number;
  /** The `seq` up to which they have been told what they missed. */
  readonly caughtUpThrough?: number;
  /** Whether they have a seat at a live table, so that the next visit's first stream can say so. */
  readonly isLive?: boolean;
  /** Whether they have read why they have no seat. */
  readonly knowsWhyWatching?: boolean;
}

/** Text that is being typed. A signal is one. */
export interface Draft {
  value: string;
}

/** What a player has begun or seen in one game. It outlasts a reload, and reaches no other game. */
export class Notes {
  readonly #noted: Signal<Noted>;

  constructor(gameId: string, isWatching: boolean) {
    // A shared screen may be another tab of a player's browser.
    this.#noted = isWatching ? signal({}) : kept(`notes ${gameId}`, {});
  }

  get value(): Noted {
    return this.#noted.value;
  }

  write(changes: Noted): void {
    this.#noted.value = { ...this.#noted.peek(), ...changes };
  }

  draft(name: string): Draft {
    const notes = this;
    return {
      get value() {
        return notes.value.drafts?.[name] ?? "";
      },
      set value(text) {
        const { [name]: _old, ...others } = notes.value.drafts ?? {};
        notes.write({ drafts: text ? { ...others, [name]: text } : others });
      },
    };
  }
}
