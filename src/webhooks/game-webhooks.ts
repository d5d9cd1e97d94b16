import { DurableObject } from "cloudflare:workers";
import { Alarm } from "../platform/alarm";
import { forgetAccount } from "../platform/app-accounts";
import type { Env } from "../platform/env";
import { eraseStorage } from "../platform/erase";
import { log } from "../platform/logging";
import type { GameId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { Webhook } from "../protocol/webhooks";
import { read } from "../rpc/ask-room";
import type { Receipt } from "../rpc/room";
import type { Answer, AppStream, SetPush, SetWebhook, WebhooksApi } from "../rpc/webhooks";
import { Deliveries } from "./deliveries";
import {
  atPortOf,
  progressFrom,
  type Registration,
  type SeatRegistration,
  viewWebhook,
} from "./registration";
import { type Owner, Store } from "./store";

const SWEEP_MS = 86_400_000;

/**
 * The Durable Object that keeps one game's webhooks and push subscriptions, and waits for their receivers, so that the room
 * never does. See docs/webhooks.md.
 */
export class GameWebhooks extends DurableObject<Env> implements WebhooksApi {
  readonly #store = new Store(this.ctx.storage.kv);
  readonly #alarm = new Alarm(this.ctx);
  readonly #deliveries = new Deliveries(this.ctx, this.env, this.#store, this.#alarm, () =>
    this.erase(),
  );

  // Called by the Worker.

  findReplay(tokenHash: string, receipt: Receipt | null): Answer | Refusal | null {
    return this.#store.receiptsOf(tokenHash).findReplay(receipt);
  }

  set(tokenHash: string, receipt: Receipt | null, call: SetWebhook): Answer | Refusal {
    const replay = this.findReplay(tokenHash, receipt);
    if (replay) return replay;
    const { gameId, subscription } = call;
    const earlier = this.#ofSeat(tokenHash);
    const after = call.after ?? earlier?.deliveredThrough ?? call.version;
    const resumed = earlier?.narrate === subscription.narrate ? earlier : undefined;
    const registration = { ...subscription, ...progressFrom(after, resumed) };
    this.#start(gameId, tokenHash, registration);
    return this.#store.receiptsOf(tokenHash).keep(receipt, { webhook: viewWebhook(registration) });
  }

  get(tokenHash: string, origin?: string): Webhook | Refusal {
    this.#notePort(origin);
    const registration = this.#ofSeat(tokenHash);
    return registration ? viewWebhook(registration) : refuse("webhook_not_found");
  }

  remove(tokenHash: string, receipt: Receipt | null): Answer | Refusal {
    const replay = this.findReplay(tokenHash, receipt);
    if (replay) return replay;
    if (!this.#store.get(tokenHash)) return refuse("webhook_not_found");
    this.#store.remove(tokenHash);
    this.#deliveries.cancel(tokenHash);
    return this.#store.receiptsOf(tokenHash).keep(receipt, { webhook: null });
  }

  setPush(
    receipt: Receipt | null,
    { gameId, playerId, tokenHash, target }: SetPush,
  ): Answer | Refusal {
    const replay = this.findReplay(tokenHash, receipt);
    if (replay) return replay;
    const name = `push ${playerId}`;
    if (target) {
      this.#start(gameId, name, { ...target, ...progressFrom(0) });
    } else {
      this.#deliveries.cancel(name);
      this.#store.remove(name);
      // With no owner, nothing would ever delete the receipt.
      if (!this.#store.owner) return { webhook: null, isReplay: false };
    }
    return this.#store.receiptsOf(tokenHash).keep(receipt, { webhook: null });
  }

  #ofSeat(tokenHash: string): SeatRegistration | undefined {
    const registration = this.#store.get(tokenHash);
    return registration && "url" in registration ? registration : undefined;
  }

  #start(gameId: GameId, name: string, registration: Registration): void {
    const isNew = registration.idSeed !== this.#store.get(name)?.idSeed;
    this.#store.put(name, registration);
    const { owner } = this.#store;
    const isCrowded = this.#store.names().length > LIMITS.webhooks;
    if (isCrowded || !owner || owner.isGameGone)
      this.#store.setOwner({ gameId, sweepAt: Date.now() + (isCrowded ? 0 : SWEEP_MS) });
    this.#deliveries.cancel(name);
    if (isNew) this.#deliveries.noteNew(name);
    this.#deliveries.resume();
  }

  // Called by an app's object.

  resumeApp({ gameId, appId, label, createdAt, after }: AppStream): void {
    // The app's webhook may have changed since this isolate last read it.
    forgetAccount(appId);
    const name = `app ${appId}`;
    const stored = this.#store.get(name);
    const stream = stored && "appId" in stored ? stored : undefined;
    // A game that is made again from its idempotency key has the old one's id, and its own events.
    if (stream && stream.createdAt > createdAt) return;
    const earlier = stream?.createdAt === createdAt ? stream : undefined;
    this.#start(gameId, name, {
      appId,
      label,
      createdAt,
      ...progressFrom(earlier?.deliveredThrough ?? after, earlier),
    });
  }

  // Called by the room.

  notify(origin?: string): boolean {
    this.#notePort(origin);
    this.#deliveries.noteNews();
    return this.#store.all().some(([, { status }]) => status === "active");
  }

  /** The game is gone. Its apps are told so, and then nothing is left here either. */
  erase(): void {
    const { owner } = this.#store;
    for (const name of this.#store.names()) {
      const webhook = this.#store.get(name);
      if (webhook && "deletedAt" in webhook) continue;
      this.#deliveries.cancel(name);
      this.#store.forget(name);
      if (!webhook || !("appId" in webhook) || webhook.lastFailure?.kind === "gone") continue;
      const { appId, label, createdAt } = webhook;
      const deletedAt = new Date(Date.now()).toISOString();
      // It has a name of its own, since a game with the same id may be created meanwhile.
      const deletion = `deleted ${appId} ${createdAt}`;
      // Both the room and the app may bring this about, and the post must have one id.
      const progress = { ...progressFrom(0), idSeed: `${deletion} ${owner?.gameId}` };
      this.#store.put(deletion, { appId, label, createdAt, deletedAt, ...progress });
    }
    if (owner && this.#store.names().length > 0) {
      this.#store.setOwner({ ...owner, isGameGone: true });
      this.#deliveries.resume();
    } else {
      eraseStorage(this.ctx);
      this.#alarm.clear();
    }
  }

  /** `serve` may have been started again on another port. */
  #notePort(origin: string | undefined): void {
    if (origin === undefined) return;
    for (const [tokenHash, webhook] of this.#store.all()) {
      const moved = atPortOf(origin, webhook);
      if (moved !== webhook) this.#store.put(tokenHash, moved);
    }
  }

  // Called by the platform.

  /** It starts deliveries and doesn't wait for them: alarms never overlap, so one would hold up all. */
  override async alarm(): Promise<void> {
    this.#alarm.clear();
    const { owner } = this.#store;
    const isSweepDue = owner && owner.sweepAt <= Date.now();
    if (isSweepDue) this.#store.setOwner({ ...owner, sweepAt: Date.now() + SWEEP_MS });
    this.#deliveries.resume({ isAlarm: true });
    if (isSweepDue)
      await this.#sweep(owner).catch((error) =>
        log({ event: "webhooks_failed", gameId: owner.gameId }, error),
      );
  }

  /** Deletes what belongs to a game or a seat that has gone, where no delivery has found that out. */
  async #sweep({ gameId }: Owner): Promise<void> {
    const room = this.env.GAMES.getByName(gameId);
    // With no token left to ask about, there is nothing to keep.
    if (this.#store.names().length === 0) return this.erase();
    for (const name of this.#store.names()) {
      const stored = this.#store.get(name);
      const tokenHash = stored && "tokenHash" in stored ? stored.tokenHash : name;
      const seat = await read(
        room,
        { tokenHash, origin: "" },
        { type: "authorizeWebhook", receipt: null },
      );
      if (!isRefusal(seat) || seat.refused === "rate_limited") continue;
      if (seat.refused === "game_not_found") return this.erase();
      // An app's stream lasts as long as the game.
      if ("appId" in (this.#store.get(name) ?? {})) continue;
      const isOwed = seat.refused === "seat_removed" && this.#store.get(name)?.status === "active";
      if (isOwed && this.#store.names().length <= LIMITS.webhooks) continue;
      this.#deliveries.cancel(name);
      this.#store.forget(name);
    }
  }
}
