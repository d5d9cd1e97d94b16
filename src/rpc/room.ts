/**
 * The values that pass between the Worker and a room. During a deployment either may be the older,
 * so these may only gain optional fields. For any other change, rename the room's method: the
 * older side then gets a 503, and nothing is committed.
 */

import type { PlayerId } from "../protocol/ids";
import type { Refusal } from "../protocol/problems";
import type { GameUpdate } from "../protocol/responses";
import type { Upload as Attachment } from "../rules/sculpting";
import type { ListQuery } from "../rules/view/queries";

export type { Arrival, Command } from "../rules/decide";
export type { RematchPlan } from "../rules/rematch";
export type { Query } from "../rules/view/queries";
export type { RecordSummary } from "../rules/view/record";
export type { ListQuery };

export interface Caller {
  /** The SHA-256 of the bearer token. Null for a spectator. */
  readonly tokenHash: string | null;
  /** Where the caller reached the API, for making absolute URLs. */
  readonly origin: string;
  /** The caller's address, or its /64. Spectators' limits go by it. */
  readonly network?: string;
  /** The language of texts, if the caller wants them. */
  readonly narrate?: string;
}

/** Hashes that recognise a repeated write: of the seat's token with its key, and of the request. */
export interface Receipt {
  readonly key: string;
  readonly request: string;
  /** Release 1.0 hashed a key together with its quotes. This finds a receipt that it stored. */
  readonly quotedKey?: string;
}

export interface Writer extends Caller {
  readonly receipt: Receipt | null;
}

/** Someone who is about to be seated. Their token comes from their key, so they have both. */
export interface Newcomer extends Writer {
  readonly tokenHash: string;
  readonly receipt: Receipt;
}

/** A success. */
export interface Reply {
  /** The response's JSON. The room has serialized it already, for the caller's own streams. */
  readonly body: string;
  /** The game's version when it answered. */
  readonly version: number;
  /** Whether the idempotency key was known, so that nothing was done. */
  readonly isReplay: boolean;
}

/** A page of a list. The Worker strings pages together, so that no list is ever held whole. */
export interface ListPage {
  /** Each item's JSON. */
  readonly items: string[];
  readonly next: ListQuery | null;
}

/** A newcomer's seat. The Worker adds the token, which a room never sees. */
export interface Admission {
  readonly playerId: PlayerId | null;
  readonly update: GameUpdate;
  readonly isReplay: boolean;
}

/** The token that a seat gets if it is recovered. The Worker derives it from the nonce. */
export interface Replacement {
  readonly playerId: PlayerId;
  readonly tokenHash: string;
  readonly nonce: string;
}

export interface Recovered {
  readonly update: GameUpdate;
  /** Null if the caller gets no token. */
  readonly nonce: string | null;
  readonly consentsNeeded: number;
  readonly isReplay: boolean;
}

/** RPC can't return a WebSocket, so a socket is asked for by `fetch`, with this header. */
export const SUBSCRIPTION_HEADER = "Subscription";

export interface Subscription {
  readonly caller: Caller;
  readonly after: number;
  /** For `sse` and `poll`, it is the Worker that holds the socket. */
  readonly transport: "socket" | "sse" | "poll";
  readonly presence?: boolean;
  /** Whether the socket may send actions. */
  readonly isActing?: boolean;
}

/** The room is finding out which streams are dead. Asked again in a moment, it may have a place. */
export interface Probing extends Refusal {
  readonly isProbing: true;
}

/** Sent to the Worker, which writes to its SSE client. Only a write shows that a client has gone. */
export const PROBE = "probe";
export const PROBE_MS = 250;

/** A file and the sculpture that it is for. Its size is 0 until it has been read. */
export type Upload = Attachment & { readonly size: number };

/** Well within a row's 2 MB, and quick to write. Stored files are cut at this size, so it must stay. */
export const PART_BYTES = 512 * 1024;

export interface MediaPart {
  readonly index: number;
  readonly bytes: ArrayBuffer;
}
