import { bytesToHex } from "@noble/hashes/utils.js";
import { digest } from "../protocol/digest";
import type { Caller, Newcomer, Receipt, Writer } from "../room/messages";
import type { Context, Valid } from "./context";

/** The purpose goes into the hash, so that nothing derived from a secret gives away another. */
export function derive(purpose: string, ...secrets: string[]): string {
  return bytesToHex(digest(`${purpose}\n${secrets.join("\n")}`));
}

/** Any Authorization header counts as a token, so that a malformed one is never a spectator. */
export function tokenOf(c: Context): string | null {
  return c.req.header("Authorization")?.replace(/^Bearer +/i, "") ?? null;
}

export function callerOf(c: Context, token = tokenOf(c)): Caller {
  const { url } = c.req;
  return {
    tokenHash: token === null ? null : hashToken(token),
    origin: url.slice(0, url.indexOf("/", "https://".length)),
  };
}

export function writerOf(c: Context, valid: Valid, fileDigest?: string): Writer {
  const call = fileDigest ? { ...valid.call, fileDigest } : valid.call;
  const key = valid.headers["Idempotency-Key"];
  const { tokenHash, origin } = callerOf(c);
  const receipt = tokenHash !== null && key !== undefined ? receiptFor(tokenHash, key, call) : null;
  return { tokenHash, origin, receipt };
}

/** The token comes from the key, so that a retry finds the same seat and no token is ever stored. */
export function newcomerOf(
  c: Context,
  gameId: string,
  key: string,
  call: object,
): { token: string; newcomer: Newcomer } {
  const token = derive("token", gameId, key);
  const tokenHash = hashToken(token);
  const { origin } = callerOf(c, null);
  return { token, newcomer: { tokenHash, origin, receipt: receiptFor(tokenHash, key, call) } };
}

function hashToken(token: string): string {
  return derive("seat", token);
}

function receiptFor(tokenHash: string, key: string, call: object): Receipt {
  // zod writes fields in its schema's order, so equal requests give equal JSON.
  return { key: derive("key", tokenHash, key), request: derive("request", JSON.stringify(call)) };
}
