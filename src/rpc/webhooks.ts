/** The calls that a game's `GameWebhooks` takes. As in room.ts, these may only gain optional fields. */

import type { GameId, PlayerId } from "../protocol/ids";
import type { Refusal } from "../protocol/problems";
import type { PushSubscription } from "../protocol/push";
import type { Webhook, WebhookFilter } from "../protocol/webhooks";
import type { Receipt } from "./caller";

/** The room has authenticated each token whose hash is passed here. */
export interface WebhooksApi {
  // Called by the Worker.
  findReplay(tokenHash: string, receipt: Receipt | null): Answer | Refusal | null;
  set(tokenHash: string, receipt: Receipt | null, call: SetWebhook): Answer | Refusal;
  get(tokenHash: string, origin?: string): Webhook | Refusal;
  remove(tokenHash: string, receipt: Receipt | null): Answer | Refusal;
  setPush(receipt: Receipt | null, call: SetPush): Answer | Refusal;

  // Called by an app's object.
  /** Starts the app's stream of this game, or resumes it. */
  resumeApp(stream: AppStream): void;

  // Called by the room.
  /**
   * The game has changed. It answers at once, with whether any webhook wants to hear of more.
   * `origin` is where a seat last reached the API, if the room knows.
   */
  notify(origin?: string): boolean;
  erase(): void;
}

export interface Receiver {
  readonly url: string;
  readonly secret: string;
}

/** What `setWebhook` asks for. */
export interface Subscription extends Receiver {
  readonly filter: WebhookFilter;
  readonly narrate: string | undefined;
  /** As JSON. */
  readonly metadata: string;
  /** Where the caller reached the API, for the links in each delivery. */
  readonly origin: string;
}

/** A verified `setWebhook`. */
export interface SetWebhook {
  readonly gameId: GameId;
  readonly subscription: Subscription;
  readonly after: number | undefined;
  /** The game's version when the call began, so that nothing since is missed. */
  readonly version: number;
}

/** Where to push to a seat. */
export interface PushTarget {
  readonly subscription: PushSubscription;
  readonly tokenHash: string;
  readonly narrate: string | undefined;
  readonly origin: string;
  /** The id of the occasion that the seat last knew of. */
  readonly told: string | undefined;
}

export interface SetPush {
  readonly gameId: GameId;
  readonly playerId: PlayerId | null;
  readonly tokenHash: string;
  /** Null removes it. */
  readonly target: PushTarget | null;
}

/** What a write was answered with. A removal has no body. */
export interface Answer {
  readonly webhook: Webhook | null;
  readonly isReplay: boolean;
}

export interface AppStream {
  readonly gameId: GameId;
  readonly appId: string;
  readonly label: string | null;
  /** It tells the game from an earlier one with the same id. */
  readonly createdAt: string;
  /** Where it starts, if it is new. */
  readonly after: number;
}
