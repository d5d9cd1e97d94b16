/**
 * Where a draft is saved. A tab that has worked on it has its own, in `sessionStorage`, which no
 * other tab changes. `localStorage` has the one that was changed last, for a tab that is opened later.
 */

import { batch, type Signal, signal } from "@preact/signals";

type Place = "localStorage" | "sessionStorage";

/** The parts that a sculptor would be sorry to lose. */
const WORK = ["word", "lumps", "photo", "description", "sent", "origin"];

const keyOf = (name: string, part: string): string => `barbarossa ${name} ${part}`;

function read(place: Place, key: string): unknown {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function hasWork(name: string, place: Place = "localStorage"): boolean {
  return WORK.some((part) => read(place, keyOf(name, part)) !== null);
}

/** Forgets a draft, and any whose name begins with its name. */
export function forget(name: string): void {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      const keys = Object.keys(storage).filter((key) => key.startsWith(keyOf(name, "")));
      for (const key of keys) storage.removeItem(key);
    }
  } catch {
    // Storage is switched off.
  }
}

interface Part {
  readonly held: Signal<unknown>;
  readonly initial: unknown;
}

export class DraftStore {
  readonly #name: string;
  readonly #parts = new Map<string, Part>();
  #isOwn: boolean;
  /** Whether `localStorage` has this tab's draft. If not, a change saves it whole, so two never mix. */
  #isLatest = false;
  #isReading = false;

  constructor(name: string) {
    this.#name = name;
    this.#isOwn = hasWork(name, "sessionStorage");
    addEventListener("storage", ({ key }) => key?.startsWith(keyOf(name, "")) && this.#catchUp());
    // A page that the Back button restores has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp());
  }

  /** A signal that is saved at every change. */
  part<Value>(part: string, initial: Value): Signal<Value> {
    const saved = read(this.#isOwn ? "sessionStorage" : "localStorage", keyOf(this.#name, part));
    const held = signal((saved ?? initial) as Value);
    this.#parts.set(part, { held, initial });
    let last = held.peek();
    held.subscribe((value) => {
      const isChanged = value !== last;
      last = value;
      if (isChanged && !this.#isReading) this.#save(this.#isLatest ? part : undefined);
    });
    return held;
  }

  copyFrom(other: DraftStore): void {
    for (const [part, { held }] of this.#parts) held.value = other.#parts.get(part)?.held.peek();
  }

  #save(only?: string): void {
    this.#isOwn = true;
    this.#isLatest = true;
    for (const [part, { held, initial }] of this.#parts) {
      if (only && part !== only) continue;
      const key = keyOf(this.#name, part);
      for (const place of ["sessionStorage", "localStorage"] as const) {
        try {
          // Removed first, so that a full storage doesn't go on holding an earlier photo.
          if (held.peek() === initial || part === "photo") window[place].removeItem(key);
          if (held.peek() !== initial) window[place].setItem(key, JSON.stringify(held.peek()));
        } catch {
          // Storage is full or switched off.
        }
      }
    }
  }

  #catchUp(): void {
    this.#isLatest = false;
    if (this.#isOwn) {
      // The other tab has kept its sculpture, so this one is what a later tab should find.
      if (!hasWork(this.#name) && hasWork(this.#name, "sessionStorage")) this.#save();
      return;
    }
    this.#isReading = true;
    batch(() => {
      for (const [part, { held, initial }] of this.#parts)
        held.value = read("localStorage", keyOf(this.#name, part)) ?? initial;
    });
    this.#isReading = false;
  }
}
