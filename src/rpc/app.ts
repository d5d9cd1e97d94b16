/** What an app's object is told and asked. As in room.ts, values only gain optional fields. */

import type { AppGame, AppGameList, AppWebhook } from "../protocol/apps";
import type { Refusal } from "../protocol/problems";
import type { Receipt } from "./caller";
import type { Receiver } from "./webhooks";

export interface AppApi {
  /** Null if there is no such app. */
  account(): Account | null;

  // Called by the operator's object.
  open(id: string, keyHash: string): void;
  replaceKey(keyHash: string): void;
  erase(): void;

  // Called by the Worker.
  listGames(query: GamesQuery): AppGameList;
  findReplay(receipt: Receipt | null): WebhookAnswer | Refusal | null;
  /** Null removes it. A key that has been replaced meanwhile is refused. */
  setWebhook(
    keyHash: string,
    receipt: Receipt | null,
    target: AppTarget | null,
  ): WebhookAnswer | Refusal;

  // Called by rooms, and by the Worker once it has seated someone.
  noteGame(report: GameReport): void;
  forgetGame(report: GameReport): void;
}

export interface Account {
  readonly id: string;
  readonly keyHash: string;
  /** Its seats, its tokens and its games' ids come from this. It is never shown, and outlives a key. */
  readonly secret: string;
  readonly webhook: AppTarget | null;
}

export interface AppTarget extends Receiver {
  readonly narrate: string | undefined;
  /** Where the app reached the API, for the links in each delivery. */
  readonly origin: string;
}

export interface WebhookAnswer {
  readonly webhook: AppWebhook | null;
  readonly isReplay: boolean;
}

export interface GamesQuery {
  readonly user: string | null;
  readonly label?: string;
  readonly after?: string;
}

export interface GameReport {
  readonly game: AppGame;
  /** False once all the app's seats have left, or been recovered by others. */
  readonly hasSeat: boolean;
  /** The game's, so that a report which comes late is known. */
  readonly version: number;
}

/** Whose a seat is. A null user is the app's key alone. */
export interface AppUser {
  readonly appId: string;
  readonly user: string | null;
}

/** A seat that an app's key reaches, as well as its token. */
export interface AppLink extends AppUser {
  /** What a request with that key has as its `tokenHash`. */
  readonly hash: string;
}

export interface Label {
  readonly appId: string;
  readonly text: string;
}
