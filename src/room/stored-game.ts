import type { PlayerId } from "../protocol/ids";
import { evolve } from "../rules/evolve";
import type { Fact } from "../rules/facts";
import { mediaIdsOf } from "../rules/sculpting";
import type { Seat, State } from "../rules/state";
import type { Outcome } from "../rules/table";
import { createTables, SNAPSHOT_SHAPE } from "./format";
import { Media } from "./media";
import type { Newcomer, Receipt } from "./messages";
import { indexReceipt, type ReceiptIndex, versionsToCheck } from "./receipts";

/** Waking replays fewer events than this, however long the game. */
const EVENTS_PER_SNAPSHOT = 100;

interface Snapshot {
  readonly state: State | null;
  readonly receipts: ReceiptIndex;
}

type LogRow = { version: number; facts: string; key: string | null; request: string | null };

/**
 * One game in its room's SQLite database: a log with one row for each command, and in memory what
 * that log comes to. Memory changes only after the write, so it never runs ahead of storage.
 */
export class StoredGame {
  readonly media: Media;
  readonly #storage: DurableObjectStorage;
  readonly #receipts: ReceiptIndex;
  readonly #seats = new Map<string, Seat>();
  #state: State;

  private constructor(storage: DurableObjectStorage, state: State, receipts: ReceiptIndex) {
    this.media = new Media(storage.sql);
    this.#storage = storage;
    this.#state = state;
    this.#receipts = receipts;
  }

  static create(
    storage: DurableObjectStorage,
    outcome: Outcome,
    host: Newcomer,
    seat: Seat,
  ): StoredGame {
    const game = new StoredGame(storage, outcome.state, { marks: [], versions: [] });
    storage.transactionSync(() => {
      createTables(storage.sql);
      game.seat(outcome, host, seat);
    });
    return game;
  }

  static load(storage: DurableObjectStorage): StoredGame {
    const { sql } = storage;
    let { state, receipts } = readSnapshot(sql);
    const tail = "SELECT * FROM log WHERE version > ? ORDER BY version";
    for (const row of sql.exec<LogRow>(tail, state?.version ?? 0)) {
      state = factsOf(row).reduce(evolve, state);
      if (row.key !== null) indexReceipt(receipts, row.key, row.version);
    }
    if (!state) throw new Error("The stored game has no events");

    const game = new StoredGame(storage, state, receipts);
    type SeatRow = { token_hash: string; player_id: PlayerId | null };
    for (const row of sql.exec<SeatRow>("SELECT * FROM seats")) {
      game.#seats.set(row.token_hash, { playerId: row.player_id });
    }
    return game;
  }

  get state(): State {
    return this.#state;
  }

  seatOf(tokenHash: string): Seat | undefined {
    return this.#seats.get(tokenHash);
  }

  /** Commits a command that gave someone a seat. */
  seat(outcome: Outcome, { tokenHash, receipt }: Newcomer, seat: Seat): void {
    this.append(outcome, receipt, () => {
      this.#storage.sql.exec("INSERT INTO seats VALUES (?, ?)", tokenHash, seat.playerId);
    });
    this.#seats.set(tokenHash, seat);
  }

  /** Commits a command, together with whatever `alongside` writes: all of it, or none. */
  append({ facts, state }: Outcome, receipt: Receipt | null, alongside?: () => void): void {
    const period = ({ version }: State): number => Math.floor(version / EVENTS_PER_SNAPSHOT);
    const isSnapshotDue = period(state) > period(this.#state);
    const insert = (): void => {
      const row = [state.version, JSON.stringify(facts), receipt?.key, receipt?.request];
      this.#storage.sql.exec("INSERT INTO log VALUES (?, ?, ?, ?)", ...row.map((v) => v ?? null));
    };
    const isSculpting = this.#state.phase === "sculpting";
    if (isSnapshotDue || isSculpting || alongside) {
      this.#storage.transactionSync(() => {
        if (isSnapshotDue) this.#writeSnapshot();
        if (isSculpting) this.#dropMediaUnusedBy(state);
        alongside?.();
        insert();
      });
    } else {
      insert();
    }

    this.#state = state;
    if (receipt) indexReceipt(this.#receipts, receipt.key, state.version);
  }

  /** The command that was committed under a key, if one was. */
  recall(key: string): { request: string | null; facts: Fact[] } | undefined {
    for (const version of versionsToCheck(this.#receipts, key)) {
      const query = "SELECT * FROM log WHERE version = ?";
      const row = this.#storage.sql.exec<LogRow>(query, version).one();
      if (row.key === key) return { request: row.request, facts: factsOf(row) };
    }
    return undefined;
  }

  /** The facts after a `seq`, up to `limit` of them. */
  history(after: number, limit = this.#state.version): Fact[] {
    if (after >= this.#state.version) return [];
    // A row's version is its last fact's, so the row that holds fact n is the first from n on.
    const query = `SELECT facts FROM log WHERE version > ?1 AND version <= ifnull(
      (SELECT min(version) FROM log WHERE version >= ?2), ?2) ORDER BY version`;
    const rows = this.#storage.sql.exec<LogRow>(query, after, after + limit).toArray();
    return rows.flatMap(factsOf).filter(({ seq }) => seq > after && seq <= after + limit);
  }

  /** Staged uploads are spared for as long as they could still be attached. */
  #dropMediaUnusedBy(next: State): void {
    const keep = mediaIdsOf(next);
    if (next.phase !== "sculpting") this.media.deleteAllBut(keep);
    else this.media.delete(mediaIdsOf(this.#state).filter((id) => !keep.includes(id)));
  }

  #writeSnapshot(): void {
    const snapshot: Snapshot = { state: this.#state, receipts: this.#receipts };
    const query = "UPDATE game SET snapshot_shape = ?, snapshot = ?";
    this.#storage.sql.exec(query, SNAPSHOT_SHAPE, JSON.stringify(snapshot));
  }
}

function readSnapshot(sql: SqlStorage): Snapshot {
  const query = "SELECT snapshot FROM game WHERE snapshot_shape = ?";
  const [row] = sql.exec<{ snapshot: string }>(query, SNAPSHOT_SHAPE).toArray();
  return row
    ? parseStored<Snapshot>(row.snapshot)
    : { state: null, receipts: { marks: [], versions: [] } };
}

function factsOf(row: Pick<LogRow, "facts">): Fact[] {
  return parseStored(row.facts);
}

/** The parser's own error quotes the text, which holds secrets, and the runtime would log it. */
function parseStored<Value>(json: string): Value {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("A stored row is not JSON");
  }
}
