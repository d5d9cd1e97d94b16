import { DurableObject } from "cloudflare:workers";
import { Alarm } from "../platform/alarm";
import type { Env } from "../platform/env";
import { log } from "../platform/logging";
import { LIMITS } from "../protocol/limits";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { Webhook } from "../protocol/webhooks";
import { read } from "../rpc/ask-room";
import type { Receipt } from "../rpc/room";
import type { Answer, SetWebhook, WebhooksApi } from "../rpc/webhooks";
import { Deliveries } from "./deliveries";
import { atPortOf, register, viewWebhook } from "./registration";
import { type Owner, Store } from "./store";

const SWEEP_MS = 86_400_000;

/**
 * The Durable Object that keeps one game's webhooks and waits for their receivers, so that the room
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
    return this.#store.findReplay(tokenHash, receipt);
  }

  set(tokenHash: string, receipt: Receipt | null, call: SetWebhook): Answer | Refusal {
    const replay = this.#store.findReplay(tokenHash, receipt);
    if (replay) return replay;
    const earlier = this.#store.get(tokenHash);
    const after = call.after ?? earlier?.deliveredThrough ?? call.version;
    const registration = register(call.subscription, after, earlier);
    this.#store.put(tokenHash, registration);

    const isCrowded = this.#store.tokenHashes().length > LIMITS.webhooks;
    if (isCrowded || !this.#store.owner)
      this.#store.setOwner({
        gameId: call.gameId,
        sweepAt: Date.now() + (isCrowded ? 0 : SWEEP_MS),
      });
    return this.#finish(tokenHash, receipt, viewWebhook(registration));
  }

  get(tokenHash: string, origin?: string): Webhook | Refusal {
    this.#notePort(origin);
    const registration = this.#store.get(tokenHash);
    return registration ? viewWebhook(registration) : refuse("webhook_not_found");
  }

  remove(tokenHash: string, receipt: Receipt | null): Answer | Refusal {
    const replay = this.#store.findReplay(tokenHash, receipt);
    if (replay) return replay;
    if (!this.#store.get(tokenHash)) return refuse("webhook_not_found");
    this.#store.remove(tokenHash);
    return this.#finish(tokenHash, receipt, null);
  }

  #finish(tokenHash: string, receipt: Receipt | null, webhook: Webhook | null): Answer {
    this.#store.keepReceipt(tokenHash, receipt, webhook);
    this.#deliveries.cancel(tokenHash);
    this.#deliveries.resume();
    return { webhook, isReplay: false };
  }

  // Called by the room.

  notify(origin?: string): boolean {
    this.#notePort(origin);
    this.#deliveries.noteNews();
    return this.#store.all().some(([, { status }]) => status === "active");
  }

  erase(): void {
    for (const tokenHash of this.#store.tokenHashes()) this.#deliveries.cancel(tokenHash);
    const deleted = this.ctx.storage.deleteAll();
    void this.ctx.blockConcurrencyWhile(() => deleted);
    this.#alarm.clear();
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
    this.#deliveries.resume();
    if (isSweepDue)
      await this.#sweep(owner).catch((error) =>
        log({ event: "webhooks_failed", gameId: owner.gameId }, error),
      );
  }

  /** Deletes what belongs to a game or a seat that has gone, where no delivery has found that out. */
  async #sweep({ gameId }: Owner): Promise<void> {
    const room = this.env.GAMES.getByName(gameId);
    // With no token left to ask about, there is nothing to keep.
    if (this.#store.tokenHashes().length === 0) return this.erase();
    for (const tokenHash of this.#store.tokenHashes()) {
      const seat = await read(
        room,
        { tokenHash, origin: "" },
        { type: "authorizeWebhook", receipt: null },
      );
      if (!isRefusal(seat) || seat.refused === "rate_limited") continue;
      if (seat.refused === "game_not_found") return this.erase();
      const isOwed =
        seat.refused === "seat_removed" && this.#store.get(tokenHash)?.status === "active";
      if (isOwed && this.#store.tokenHashes().length <= LIMITS.webhooks) continue;
      this.#deliveries.cancel(tokenHash);
      this.#store.forget(tokenHash);
    }
  }
}
