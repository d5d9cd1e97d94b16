import type { Env } from "../../platform/env";
import { hashNetwork } from "../../rpc/caller";
import type { Entry } from "../../rpc/directory";
import type { State } from "../../rules/state";
import { entryOf } from "./entry";
import { Outbox, type Told } from "./outbox";

const RENEW_BEFORE_MS = 30_000;

interface Listed extends Told {
  readonly entry: Entry | null;
  /** The directories that may hold an entry. There are two when the table's language has changed. */
  readonly languages: string[];
  /** When the last entry that was sent ends by itself. */
  readonly until: number;
  /** Since when they haven't been told. Null once they have. */
  readonly owedSince: number | null;
}

/** Keeps a lobby's entry in the directory up to date. */
export class Listing extends Outbox<Listed> {
  protected readonly key = "listing";
  protected readonly failure = "listing_failed";
  readonly #env: Env;

  constructor(storage: DurableObjectStorage, env: Env) {
    super(storage);
    this.#env = env;
  }

  /** Stores with a commit what the directories are to be told, if anything. */
  update(state: State, isAttended: () => boolean, network: string | undefined): void {
    const now = Date.now();
    const old = this.stored;
    const found = entryOf(state, isAttended, now);
    // The network stays the first one, or each of a crowd's visitors would lend it theirs.
    const entry = found && { ...found, network: old?.entry?.network ?? hashNetwork(network) };
    if (!entry && now >= (old?.until ?? 0)) {
      if (old) this.save(null);
    } else if (!old || isNews(entry, old.entry, now)) {
      const languages = [...new Set([...(old?.languages ?? []), ...languagesOf(entry)])];
      const until = Math.max(entry?.until ?? 0, old?.until ?? 0);
      this.save({ ...old, entry, languages, until, owedSince: old?.owedSince ?? now });
    }
  }

  /** The alarm also renews the lease, and ends it. */
  override dueTime(state: State): number | null {
    if (!this.stored) return null;
    const { until } = this.stored;
    const renewAt = until - RENEW_BEFORE_MS;
    return super.dueTime(state) ?? (Date.now() < renewAt ? renewAt : until);
  }

  protected isOwed({ owedSince }: Listed): boolean {
    return owedSince !== null;
  }

  protected async tell(listed: Listed, state: State): Promise<void> {
    await this.#report(listed, state);
    const { entry } = listed;
    if (this.stored?.entry !== entry) return;
    this.settle(
      entry && { entry, languages: languagesOf(entry), until: entry.until, owedSince: null },
    );
  }

  protected tellDeleted(listed: Listed, state: State): Promise<void> {
    return this.#report({ ...listed, entry: null }, state);
  }

  async #report({ entry, languages }: Listed, { id }: State): Promise<void> {
    for (const language of languages) {
      const own = languagesOf(entry).includes(language) ? entry : null;
      await this.#env.DIRECTORIES.getByName(language).report(id, own);
    }
  }
}

function languagesOf(entry: Entry | null): string[] {
  return entry ? [entry.game.settings.language] : [];
}

/** A longer lease is news only when the old one is nearly over, or each commit would cost a call. */
function isNews(entry: Entry | null, old: Entry | null, now: number): boolean {
  if (!entry || !old) return entry !== old;
  const isRenewed = entry.until > old.until && now >= old.until - RENEW_BEFORE_MS;
  return isRenewed || JSON.stringify({ ...entry, until: old.until }) !== JSON.stringify(old);
}
