/** Idempotency keys: a write that is sent twice is applied once, and answered twice. */

import type { Refusal } from "../../protocol/problems";
import { replayOf } from "../../rpc/caller";
import type { Receipt } from "../../rpc/room";
import type { Fact } from "../../rules/facts";
import type { Commit, EventLog } from "./event-log";

/**
 * Which rows of the log hold which keys. An SQL index would double the rows billed for each
 * action, so this one is kept in memory and in the snapshot. It holds 28 bits of each key.
 */
export interface ReceiptIndex {
  readonly prefixes: number[];
  readonly versions: number[];
}

export function indexReceipt(index: ReceiptIndex, { receipt, version }: Commit): void {
  if (!receipt) return;
  index.prefixes.push(prefixOf(receipt.key));
  index.versions.push(version);
}

/** The facts that were committed under a receipt's key, or undefined if the key is new. */
export function findReplay(
  { prefixes, versions }: ReceiptIndex,
  log: EventLog,
  again: Receipt,
): Fact[] | Refusal | undefined {
  const prefix = prefixOf(again.key);
  // Newest first: a player who comes back to a rematch uses one key twice.
  for (let at = prefixes.length - 1; at >= 0; at--) {
    if (prefixes[at] !== prefix) continue;
    const { receipt, facts } = log.at(versions[at] ?? 0);
    // Two keys can share a prefix, so the row has the last word.
    if (receipt?.key === again.key) return replayOf(receipt, again, facts);
  }
  return undefined;
}

function prefixOf(key: string): number {
  return Number.parseInt(key.slice(0, 7), 16);
}
