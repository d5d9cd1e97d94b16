/** Keeps a lobby's entry in the directory up to date. The room never waits for the directory. */

import { type Entry, entryOf } from "../../directory/entry";
import type { Env } from "../../platform/env";
import { log } from "../../platform/logging";
import type { GameId } from "../../protocol/ids";
import type { State } from "../../rules/state";

const RENEW_BEFORE_MS = 30_000;
const FIRST_RETRY_MS = 5000;
const KEY = "listing";

/** What the directories are to be told. It is stored with the commit, so a crash can't lose it. */
interface Outbox {
  readonly gameId: GameId;
  readonly entry: Entry | null;
  /** The directories that may hold an entry. There are two when the table's language has changed. */
  readonly languages: string[];
  /** When the last entry that was sent ends by itself. */
  readonly until: number;
  /** Since when they haven't been told. Null once they have. */
  readonly owedSince: number | null;
}

export class Listing {
  readonly #kv: SyncKvStorage;
  readonly #env: Env;
  /** Undefined until it has been read. */
  #cached: Outbox | null | undefined;
  #isSending = false;
  #lastCall: Promise<boolean> = Promise.resolve(true);

  constructor(storage: DurableObjectStorage, env: Env) {
    this.#kv = storage.kv;
    this.#env = env;
  }

  /** When `update` must next be called, to try again or to renew the lease. */
  get dueAt(): number | null {
    if (!this.#outbox) return null;
    const { owedSince, until } = this.#outbox;
    const now = Date.now();
    // Exponential back-off: each retry doubles the time that the call has been owed.
    if (owedSince !== null) return now + Math.max(FIRST_RETRY_MS, now - owedSince);
    return now < until - RENEW_BEFORE_MS ? until - RENEW_BEFORE_MS : until;
  }

  /** A game that was never listed writes nothing here, and calls nobody. */
  update(state: State, isAttended: () => boolean): void {
    const now = Date.now();
    const old = this.#outbox;
    const entry = entryOf(state, isAttended, now);
    if (!entry && now >= (old?.until ?? 0)) {
      if (old) this.#save(null);
      return;
    }
    if (!old || isNews(entry, old.entry, now)) {
      const own = entry ? [entry.game.settings.language] : [];
      const languages = [...new Set([...(old?.languages ?? []), ...own])];
      const until = Math.max(entry?.until ?? 0, old?.until ?? 0);
      this.#save({ gameId: state.id, entry, languages, until, owedSince: old?.owedSince ?? now });
    }
    void this.#send();
  }

  /** For a game that is being deleted. There is nowhere to store a retry, but the lease will end. */
  withdraw(): void {
    const old = this.#outbox;
    this.#cached = null;
    if (old) void this.#tell({ ...old, entry: null });
  }

  /** Entries that pile up during a call are skipped, but for the last. */
  async #send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (let sent = this.#outbox; sent?.owedSince; sent = this.#outbox) {
      if (!(await this.#tell(sent))) break;
      if (this.#outbox !== sent) continue;
      const { entry } = sent;
      const languages = entry ? [entry.game.settings.language] : [];
      this.#save(entry && { ...sent, languages, until: entry.until, owedSince: null });
    }
    this.#isSending = false;
  }

  /** One call at a time, so that an older entry can't overtake a newer one, or a withdrawal. */
  #tell(outbox: Outbox): Promise<boolean> {
    this.#lastCall = this.#lastCall.then(() => this.#report(outbox));
    return this.#lastCall;
  }

  async #report({ gameId, entry, languages }: Outbox): Promise<boolean> {
    try {
      for (const language of languages) {
        const own = entry?.game.settings.language === language ? entry : null;
        await this.#env.DIRECTORIES.getByName(language).report(gameId, own);
      }
      return true;
    } catch (error) {
      log({ event: "listing_failed", gameId }, error);
      return false;
    }
  }

  get #outbox(): Outbox | null {
    if (this.#cached === undefined) this.#cached = this.#kv.get<Outbox>(KEY) ?? null;
    return this.#cached;
  }

  #save(outbox: Outbox | null): void {
    if (outbox) this.#kv.put(KEY, outbox);
    else this.#kv.delete(KEY);
    this.#cached = outbox;
  }
}

/** A longer lease is news only when the old one is nearly over, or each commit would cost a call. */
function isNews(entry: Entry | null, old: Entry | null, now: number): boolean {
  if (!entry || !old) return entry !== old;
  const isRenewed = entry.until > old.until && now >= old.until - RENEW_BEFORE_MS;
  return isRenewed || JSON.stringify({ ...entry, until: old.until }) !== JSON.stringify(old);
}
