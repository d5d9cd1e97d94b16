/** What `GameWebhooks` reads from a room. As in room.ts, these may only gain optional fields. */

import type { PlayerId } from "../protocol/ids";
import type { Push } from "../protocol/push";
import type { Caller } from "./caller";

/** A token that holds a seat, and the game's version just then. */
export interface WebhookSeat {
  readonly tokenHash: string;
  readonly version: number;
}

/** What a seat's phone should be called for just now. */
export interface Summons {
  readonly playerId: PlayerId | null;
  readonly occasion: Occasion | null;
}

export interface Occasion {
  /** It is pushed once. */
  readonly id: string;
  readonly push: Push;
  readonly deadline: string | null;
  /** The table waits for a seat that seems to be looking. */
  readonly isWatched: boolean;
}

export interface PartQuery {
  readonly caller: Caller;
  /** For an app's webhook, whose caller is a spectator. */
  readonly appId?: string;
  readonly after: number;
  /** The part ends with the first command's events. */
  readonly isOneCommand?: boolean;
  /** For a retry, where the part ended the first time. */
  readonly through?: number;
  /** With this, there is a part only if an event after this `seq` concerns the seat. */
  readonly ifConcernedAfter?: number;
  /** The part ends early, even before `through`, if its `update` would have more UTF-8 bytes. */
  readonly maxBytes?: number;
}

export interface Part {
  readonly playerId: PlayerId | null;
  /** A `GameUpdate`'s JSON. For an app, it has the `seats` of an `AppUpdate` too. */
  readonly update: string;
  readonly through: number;
  /** When its last event happened. A room of release 1.1 doesn't say. */
  readonly at?: string;
  readonly hasMore: boolean;
  /** It is just what `isOneCommand` would give. */
  readonly isOneCommand?: boolean;
  /** It ends with the commit in which the seat left, so nothing follows it. */
  readonly isLast: boolean;
}

/** There is nothing to deliver among the events up to a `seq`. */
export interface Quiet {
  readonly quietThrough: number;
  readonly hasMore: boolean;
}
