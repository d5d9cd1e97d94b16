/** Further keys share one count, so that a crowd can't make a stored window grow without end. */
const MOST_KEYS = 1000;

interface Window {
  readonly endsAt: number;
  readonly counts: Map<string | undefined, number>;
}

interface Place {
  readonly kv: SyncKvStorage;
  readonly key: string;
}

/** Counts for a rate limit, in fixed windows. Without a place in storage, a room that sleeps forgets. */
export class Counter {
  readonly #windowMs: number;
  readonly #place: Place | undefined;
  #latest: Window | undefined;

  constructor(windowSeconds: number, place?: Place) {
    this.#windowMs = windowSeconds * 1000;
    this.#place = place;
  }

  get secondsLeft(): number {
    return Math.ceil((this.#window.endsAt - Date.now()) / 1000);
  }

  get(key: string | undefined): number {
    return this.#window.counts.get(this.#countedAs(key)) ?? 0;
  }

  add(key: string | undefined, amount: number): void {
    if (amount === 0) return;
    this.#window.counts.set(this.#countedAs(key), this.get(key) + amount);
    this.#place?.kv.put(this.#place.key, this.#window);
  }

  #countedAs(key: string | undefined): string | undefined {
    const { counts } = this.#window;
    return counts.size < MOST_KEYS || counts.has(key) ? key : "others";
  }

  get #window(): Window {
    this.#latest ??= this.#place?.kv.get<Window>(this.#place.key);
    if (!this.#latest || Date.now() >= this.#latest.endsAt)
      this.#latest = { endsAt: Date.now() + this.#windowMs, counts: new Map() };
    return this.#latest;
  }
}
