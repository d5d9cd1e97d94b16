/** Who is calling an object, and how a write that is sent twice is known. */

import { derive } from "../protocol/digest";
import { type Refusal, refuse } from "../protocol/problems";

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
  /** The idempotency key itself. An app's seat hashes it anew, as its token and key share receipts. */
  readonly key?: string;
  /** Set by the Worker, once it has checked the secret and that the operator may make this write. */
  readonly isOperator?: boolean;
  /** For a recovery: the token that the seat gets if it succeeds, and the nonce that it comes from. */
  readonly replacement?: { readonly tokenHash: string; readonly nonce: string };
}

/** Stored games hold these hashes, so the way that they are made can never change. */
export function receiptFor(tokenHash: string, key: string, call: object): Receipt {
  // zod writes fields in its schema's order, so equal requests give equal JSON.
  return { key: hashKey(tokenHash, key), request: derive("request", JSON.stringify(call)) };
}

export function hashKey(tokenHash: string, key: string): string {
  return derive("key", tokenHash, key);
}

/** A key that is known already replays its first answer, but only for the same request. */
export function replayOf<Answer>(first: Receipt, again: Receipt, answer: Answer): Answer | Refusal {
  return first.request === again.request ? answer : refuse("idempotency_key_reused");
}

/** What is stored in place of a caller's address. */
export function hashNetwork(network: string | undefined): string | undefined {
  return network && derive("network", network).slice(0, 16);
}
