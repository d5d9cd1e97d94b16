import type { Env } from "../../platform/env";
import { log } from "../../platform/logging";
import type { Refusal } from "../../protocol/problems";
import type { Part, PartQuery, Quiet } from "../../rpc/webhook-parts";
import type { Moment } from "../../rules/view/game";
import type { GameWebhooks } from "../../webhooks/game-webhooks";
import type { StoredGame } from "../storage/stored-game";
import { readPart } from "./webhook-parts";

/** Commits that come this close together are announced by one call. */
const NOTIFY_MS = 10;
/** Under the ten idle seconds after which a room forgets that its call was answered. */
const CHECK_MS = 8000;
const LONGEST_CHECK_MS = 3_600_000;
const KEY = "webhooks";

interface Cursor {
  /** The version that `GameWebhooks` is known to have heard of. Null while no webhook is active. */
  readonly toldThrough: number | null;
  /** How many alarms in a row have found that it hasn't heard. */
  readonly failures: number;
}

/**
 * What a room owes to its game's `GameWebhooks`: word of each commit. The log is the outbox, so only
 * a cursor is stored, and not at each commit. A game that never had a webhook has no cursor.
 */
export class WebhookOutbox {
  readonly #storage: DurableObjectStorage;
  readonly #env: Env;
  /** It runs ahead of the stored one. Undefined until that has been read. */
  #cached: Cursor | null | undefined;
  #isCallDue = false;
  #reads = 0;

  constructor(storage: DurableObjectStorage, env: Env) {
    this.#storage = storage;
    this.#env = env;
  }

  /** Follows a commit. The call waits for a timer, so that the commit's response doesn't wait for it. */
  notifySoon(game: StoredGame): void {
    if (this.#isCallDue || !this.#isBehind(game)) return;
    this.#isCallDue = true;
    setTimeout(() => void this.#notify(game), NOTIFY_MS);
  }

  /** When the alarm must check that the call was made, since the room may crash before it is. */
  dueTime(game: StoredGame): number | null {
    if (!this.#cursor || !this.#isBehind(game)) return null;
    return Date.now() + Math.min(LONGEST_CHECK_MS, CHECK_MS * 2 ** this.#cursor.failures);
  }

  /** The alarm's part: calls again if need be, and saves the cursor. */
  check(game: StoredGame): void {
    const cursor = this.#cursor;
    // A call that is due already is for a commit of a moment ago, which nothing has failed.
    if (!cursor || this.#isCallDue) return;
    this.notifySoon(game);
    if (this.#isBehind(game)) this.#save({ ...cursor, failures: cursor.failures + 1 });
    else if (this.#storage.kv.get<Cursor>(KEY)?.toldThrough !== cursor.toldThrough)
      this.#save(cursor);
  }

  /** Comes before the game's deletion. If this call is lost, `GameWebhooks` finds out within a day. */
  erase(game: StoredGame | null): void {
    if (game && this.#cursor) void this.#call(game, (webhooks) => webhooks.erase());
    this.#cached = null;
  }

  /** What to deliver next. A webhook starts with a read, so from then on each commit is announced. */
  read(game: StoredGame, query: PartQuery, moment: Moment): Part | Quiet | Refusal {
    this.#reads++;
    if ((this.#cursor?.toldThrough ?? null) === null)
      this.#save({ toldThrough: game.state.version, failures: 0 });
    return readPart(game, query, moment);
  }

  async #notify(game: StoredGame): Promise<void> {
    this.#isCallDue = false;
    const [reads, { version }] = [this.#reads, game.state];
    await this.#call(game, async (webhooks) => {
      // A read during the call may be that of a webhook which was set just after it.
      const isWanted = (await webhooks.notify()) || this.#reads !== reads;
      const cursor = { toldThrough: isWanted ? version : null, failures: 0 };
      // After a failure the next alarm is far off, and the room would have forgotten this by then.
      if (this.#cursor?.failures) this.#save(cursor);
      else if (this.#cursor) this.#cached = cursor;
    });
  }

  async #call(
    { state: { id: gameId } }: StoredGame,
    call: (webhooks: DurableObjectStub<GameWebhooks>) => Promise<void>,
  ): Promise<void> {
    try {
      await call(this.#env.WEBHOOKS.getByName(gameId));
    } catch (error) {
      log({ event: "webhooks_failed", gameId }, error);
    }
  }

  #isBehind({ state }: StoredGame): boolean {
    return (this.#cursor?.toldThrough ?? state.version) < state.version;
  }

  get #cursor(): Cursor | null {
    if (this.#cached === undefined) this.#cached = this.#storage.kv.get<Cursor>(KEY) ?? null;
    return this.#cached;
  }

  #save(cursor: Cursor): void {
    this.#storage.kv.put(KEY, cursor);
    this.#cached = cursor;
  }
}
