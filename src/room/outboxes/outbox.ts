import { waitMs } from "../../platform/back-off";
import { type LogEntry, log } from "../../platform/logging";
import type { State } from "../../rules/state";

/** Commits that come this close together are told by one call. */
const BATCH_MS = 10;

/** What is stored about one other object. */
export interface Told {
  /** How many alarms in a row have found that it hasn't heard. */
  readonly failures?: number;
}

/**
 * What a room has yet to tell another object. The call is made just after a commit, and nobody waits
 * for it. If it is lost, even to a crash, the alarm finds it still owed and makes it again. So the
 * other object hears everything at least once. A game that never had anything to tell stores nothing.
 */
export abstract class Outbox<Stored extends Told> {
  protected abstract readonly key: string;
  protected abstract readonly failure: LogEntry["event"];
  /** Within the ten idle seconds after which a room forgets that it was answered. */
  protected readonly firstCheckMs: number = 8000;
  readonly #kv: SyncKvStorage;
  /** Undefined until it has been read. */
  #cached: Stored | null | undefined;
  #isSaved = true;
  /** False in a room that has just woken, where whatever is owed is old. */
  #hasCalled = false;
  /** The game as the next call will tell of it. */
  #next: State | null = null;
  #lastCall: Promise<void> = Promise.resolve();

  constructor(storage: DurableObjectStorage) {
    this.#kv = storage.kv;
  }

  protected abstract isOwed(stored: Stored, state: State): boolean;
  /** Makes the call, and then notes with `settle` that it was heard. */
  protected abstract tell(stored: Stored, state: State): Promise<void>;
  protected abstract tellDeleted(stored: Stored, state: State): Promise<void>;

  /** The call waits for a timer, so that the commit's response doesn't wait for it. */
  sendSoon(state: State): void {
    if (!this.#owes(state)) return;
    if (!this.#next) setTimeout(() => this.#call(state, () => this.#tellNext()), BATCH_MS);
    this.#next = state;
  }

  /** When the alarm must check that the call was made. */
  dueTime(state: State): number | null {
    if (!this.#owes(state)) return null;
    const checks = { firstMs: this.firstCheckMs, factor: 2, longestMs: 3_600_000 };
    return Date.now() + waitMs(checks, this.stored?.failures ?? 0);
  }

  /** The alarm's part: saves what has been heard, or calls again. */
  retry(state: State): void {
    const { stored } = this;
    // A call for a commit of a moment ago has failed nothing yet.
    if (stored && this.#owes(state) && (!this.#next || !this.#hasCalled))
      this.save({ ...stored, failures: (stored.failures ?? 0) + 1 });
    else if (!this.#isSaved) this.save(stored);
    this.sendSoon(state);
  }

  /** Comes before the game's deletion. No retry can be stored, so the other object must also find out by itself. */
  close(state: State): void {
    const { stored } = this;
    [this.#cached, this.#isSaved, this.#next] = [null, true, null];
    if (stored) this.#call(state, () => this.tellDeleted(stored, state));
  }

  protected get stored(): Stored | null {
    if (this.#cached === undefined) this.#cached = this.#kv.get<Stored>(this.key) ?? null;
    return this.#cached;
  }

  protected save(stored: Stored | null): void {
    if (stored) this.#kv.put(this.key, stored);
    else this.#kv.delete(this.key);
    [this.#cached, this.#isSaved] = [stored, true];
  }

  /** Each write is billed, so this waits for the alarm. If it is forgotten, a call is repeated. */
  protected settle(heard: Stored | null): void {
    if (!this.stored) return;
    const stored = heard && { ...heard, failures: 0 };
    // After a failure the next alarm is far off, and the room would have forgotten this by then.
    if (this.stored.failures) this.save(stored);
    else [this.#cached, this.#isSaved] = [stored, false];
  }

  #owes(state: State): boolean {
    return this.stored !== null && this.isOwed(this.stored, state);
  }

  async #tellNext(): Promise<void> {
    const [state, { stored }] = [this.#next, this];
    this.#next = null;
    this.#hasCalled = true;
    if (state && stored && this.isOwed(stored, state)) await this.tell(stored, state);
  }

  /** One call at a time, so that older news can't overtake newer. */
  #call({ id: gameId }: State, call: () => Promise<void>): void {
    this.#lastCall = this.#lastCall
      .then(call)
      .catch((error) => log({ event: this.failure, gameId }, error));
  }
}
