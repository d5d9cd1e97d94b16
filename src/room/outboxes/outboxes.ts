import type { Env } from "../../platform/env";
import type { Caller } from "../../rpc/caller";
import type { State } from "../../rules/state";
import { earliestOf } from "../schedule";
import type { StoredGame } from "../storage/stored-game";
import type { Presence } from "../streams/presence";
import { AppOutbox } from "./app-outbox";
import { Listing } from "./listing";
import type { Outbox, Told } from "./outbox";
import { WebhookOutbox } from "./webhook-outbox";

/** One outbox for each object that a room calls. */
export class Outboxes {
  readonly webhooks: WebhookOutbox;
  readonly #listing: Listing;
  readonly #apps: AppOutbox;
  readonly #all: Outbox<Told>[];
  readonly #presence: Presence;

  constructor(storage: DurableObjectStorage, env: Env, presence: Presence) {
    this.webhooks = new WebhookOutbox(storage, env);
    this.#listing = new Listing(storage, env);
    this.#apps = new AppOutbox(storage, env);
    this.#all = [this.webhooks, this.#listing, this.#apps];
    this.#presence = presence;
  }

  /** Follows each change. A deadline has no caller. */
  update(game: StoredGame, caller: Caller | undefined): void {
    const { state } = game;
    this.#apps.update(game);
    if (caller?.tokenHash) this.webhooks.origin = caller.origin;
    this.#listing.update(state, () => this.#presence.isAttended, caller?.network);
    for (const outbox of this.#all) outbox.sendSoon(state);
  }

  dueTime(state: State): number {
    return earliestOf(this.#all.map((outbox) => outbox.dueTime(state)));
  }

  retry(state: State): void {
    for (const outbox of this.#all) outbox.retry(state);
  }

  close(state: State): void {
    for (const outbox of this.#all) outbox.close(state);
  }
}
