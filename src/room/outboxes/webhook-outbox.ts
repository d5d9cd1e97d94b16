import type { Env } from "../../platform/env";
import type { State } from "../../rules/state";
import { Outbox, type Told } from "./outbox";

interface Cursor extends Told {
  /** The version that `GameWebhooks` is known to have heard of. Null while no webhook is active. */
  readonly toldThrough: number | null;
}

/**
 * Tells the game's `GameWebhooks` that there has been a commit. That object then reads the log, so
 * only a cursor is stored here, and not at each commit.
 */
export class WebhookOutbox extends Outbox<Cursor> {
  protected readonly key = "webhooks";
  protected readonly failure = "webhooks_failed";
  /** Every commit is owed, and each check costs two rows, so one check serves for many. */
  protected override readonly firstCheckMs = 30_000;
  /** Where a seat last reached the API, so that links in posts follow a change of port. */
  origin: string | undefined;
  readonly #env: Env;
  #reads = 0;

  constructor(storage: DurableObjectStorage, env: Env) {
    super(storage);
    this.#env = env;
  }

  /** A webhook starts with a read, so from then on each commit is announced. */
  noteRead({ version }: State): void {
    this.#reads++;
    if ((this.stored?.toldThrough ?? null) === null) this.save({ toldThrough: version });
  }

  protected isOwed({ toldThrough }: Cursor, { version }: State): boolean {
    return toldThrough !== null && toldThrough < version;
  }

  protected async tell(_cursor: Cursor, { id, version }: State): Promise<void> {
    const reads = this.#reads;
    // A read during the call may be that of a webhook which was set just after it.
    const isWanted =
      (await this.#env.WEBHOOKS.getByName(id).notify(this.origin)) || this.#reads !== reads;
    this.settle({ toldThrough: isWanted ? version : null });
  }

  protected tellDeleted(_cursor: Cursor, { id }: State): Promise<void> {
    return this.#env.WEBHOOKS.getByName(id).erase();
  }
}
