/**
 * What the Worker and a room say to each other. During a deployment either may be the older, so
 * these shapes may gain optional fields and change in no other way.
 */

import type { Refusal } from "../protocol/problems";
import type { Return } from "../rules/rematch";

export type { Arrival, Command } from "../rules/decide";
export type { Upload } from "../rules/sculpting";
export type { Query } from "../rules/view/answers";

export interface Caller {
  /** The SHA-256 of the bearer token. Null for a spectator. */
  readonly tokenHash: string | null;
  /** Where the caller reached the API, for making absolute URLs. */
  readonly origin: string;
}

/** Hashes that recognise a repeated write: of the seat's token with its key, and of the request. */
export interface Receipt {
  readonly key: string;
  readonly request: string;
}

export interface Writer extends Caller {
  readonly receipt: Receipt | null;
}

/** Someone who is about to be seated. Their token comes from their key, so they have both. */
export interface Newcomer extends Writer {
  readonly tokenHash: string;
  readonly receipt: Receipt;
}

/**
 * A success is its JSON and no more. Over RPC, an object costs markedly more to return than a
 * string, so only the rare answers are objects.
 */
export type Reply = string | Replay | Refusal;

/** The answer to a write whose key was known. */
export interface Replay {
  readonly replayed: string;
}

export interface Departure {
  readonly arrival: Return;
  /** The same for everyone who leaves this game, so that they all reach one next game. */
  readonly secret: string;
  /** Whether the next game has yet to be opened. */
  readonly isFirst: boolean;
}

/** The request for a socket, as JSON in this header. */
export const SUBSCRIPTION_HEADER = "Subscription";

export interface Subscription {
  readonly caller: Caller;
  readonly after: number;
}

export interface MediaPart {
  readonly index: number;
  readonly bytes: ArrayBuffer;
}

export interface StoredPart {
  readonly bytes: ArrayBuffer;
  readonly fileSize: number;
}
