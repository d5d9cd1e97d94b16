/** Copies of what the log comes to, so that nobody has to replay all of it. They are only a cache. */

import type { State } from "../../rules/state";
import { type ClueIndex, emptyClueIndex } from "./clue-index";
import { parseStored } from "./event-log";
import { SNAPSHOT_SHAPE } from "./format";
import type { ReceiptIndex } from "./idempotency";

export interface Indexes {
  readonly receipts: ReceiptIndex;
  readonly clues: ClueIndex;
}

/** The latest state, with the log's indexes. A room that wakes starts from here. */
export interface Snapshot {
  readonly state: State | null;
  readonly indexes: Indexes;
}

export function emptySnapshot(): Snapshot {
  const receipts = { prefixes: [], versions: [] };
  return { state: null, indexes: { receipts, clues: emptyClueIndex() } };
}

export function readSnapshot({ sql }: DurableObjectStorage): Snapshot {
  const query = "SELECT snapshot FROM game WHERE snapshot_shape = ?";
  const [row] = sql.exec<{ snapshot: string }>(query, SNAPSHOT_SHAPE).toArray();
  return row ? parseStored<Snapshot>(row.snapshot) : emptySnapshot();
}

export function writeSnapshot({ sql }: DurableObjectStorage, snapshot: Snapshot): void {
  const query = "UPDATE game SET snapshot_shape = ?, snapshot = ?";
  sql.exec(query, SNAPSHOT_SHAPE, JSON.stringify(snapshot));
}

/**
 * A checkpoint is an earlier state, kept for the parts of a long backlog. Most games have none.
 * It is written with a snapshot, so this must be a multiple of the snapshots' interval.
 */
const EVENTS_PER_CHECKPOINT = 1000;

/** Keeps the first state of each thousand events. */
export function keepCheckpoint(
  { kv }: DurableObjectStorage,
  before: State | null,
  state: State,
): void {
  const number = checkpointNumber(state.version);
  if (number > checkpointNumber(before?.version ?? 0)) kv.put(checkpointKey(number), state);
}

/** The latest checkpoint at or before a version that ends a commit. */
export function readCheckpoint({ kv }: DurableObjectStorage, version: number): State | null {
  return kv.get<State>(checkpointKey(checkpointNumber(version))) ?? null;
}

function checkpointNumber(version: number): number {
  return Math.floor(version / EVENTS_PER_CHECKPOINT);
}

function checkpointKey(number: number): string {
  return `checkpoint ${SNAPSHOT_SHAPE} ${number}`;
}
