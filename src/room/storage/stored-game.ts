import { isRefusal, type Refusal } from "../../protocol/problems";
import type { Label } from "../../rpc/app";
import { hashKey, type Receipt } from "../../rpc/caller";
import type { Writer } from "../../rpc/room";
import { evolve } from "../../rules/evolve";
import type { Fact } from "../../rules/facts";
import { mediaIdsOf } from "../../rules/sculpting";
import { type Seat, type State, sculpturesOf } from "../../rules/state";
import type { Outcome } from "../../rules/table";
import type { CluePage, ClueRange, History } from "../../rules/view/queries";
import { type Grant, Seats } from "../seats/seats";
import { indexClues, readClues } from "./clue-index";
import { type Commit, EventLog } from "./event-log";
import { Files } from "./files";
import { createTables, migrate, storedFormat } from "./format";
import { findReplay, indexReceipt } from "./idempotency";
import {
  emptySnapshot,
  type Indexes,
  keepCheckpoint,
  readCheckpoint,
  readSnapshot,
  writeSnapshot,
} from "./snapshots";

/** Waking replays fewer events than this, however long the game. */
const EVENTS_PER_SNAPSHOT = 100;
const LABEL = "label";
const OPERATOR: Seat = { playerId: null, isOperator: true };

/** All that one command writes. */
export interface Change extends Outcome {
  /** Who asked for it. Nobody did for a deadline, or a bot's move. */
  readonly writer?: Writer;
  /** A seat that the command gave to a newcomer's token. */
  readonly grant?: Grant;
  /** It comes with a game's first grant, and is in no fact, since only its app may see it. */
  readonly label?: Label;
}

/** Who is writing, and the facts of their first request with this key, if there was one. */
export interface Recognized {
  readonly seat: Seat;
  readonly replay: Fact[] | undefined;
}

/**
 * One game in its room's SQLite database, and in memory the state that its log comes to. Memory
 * changes only after the write, so it never runs ahead of storage.
 */
export class StoredGame implements History {
  readonly log: EventLog;
  readonly seats: Seats;
  readonly files: Files;
  readonly #storage: DurableObjectStorage;
  readonly #indexes: Indexes;
  #state: State;

  private constructor(storage: DurableObjectStorage, state: State, indexes: Indexes) {
    this.log = new EventLog(storage.sql);
    this.seats = new Seats(storage);
    this.files = new Files(storage.sql);
    this.#storage = storage;
    this.#state = state;
    this.#indexes = indexes;
  }

  /** Makes the tables, and commits a game's first command. */
  static create(storage: DurableObjectStorage, first: Change): StoredGame {
    return storage.transactionSync(() => {
      createTables(storage.sql);
      const game = new StoredGame(storage, first.state, emptySnapshot().indexes);
      game.commit(first);
      return game;
    });
  }

  /** Null if no game is stored. A game that can't be read throws, and is left just as it was. */
  static load(storage: DurableObjectStorage): StoredGame | null {
    const format = storedFormat(storage.sql);
    if (format === 0) return null;
    return storage.transactionSync(() => {
      migrate(storage, format);
      let { state, indexes } = readSnapshot(storage);
      const isRebuilding = state === null;
      for (const commit of new EventLog(storage.sql).after(state?.version ?? 0)) {
        const before = state;
        state = commit.facts.reduce(evolve, state);
        index(indexes, commit);
        if (isRebuilding && state) keepCheckpoint(storage, before, state);
      }
      if (!state) throw new Error("The stored game has no events");
      if (isRebuilding && state.version >= EVENTS_PER_SNAPSHOT) {
        writeSnapshot(storage, { state, indexes });
      }
      return new StoredGame(storage, state, indexes);
    });
  }

  get state(): State {
    return this.#state;
  }

  /** Writes all of a change, or none of it. */
  commit({
    facts,
    state,
    writer,
    label,
    deckEntries,
    grant = this.seats.replacementIn(facts, writer),
  }: Change): void {
    const commit = {
      version: state.version,
      facts,
      receipt: writer ? this.#receiptOf(writer) : null,
    };
    const before = this.#state;
    const period = ({ version }: State): number => Math.floor(version / EVENTS_PER_SNAPSHOT);
    const isSnapshotDue = period(state) > period(before);
    const mayFreeFiles =
      sculpturesOf(state) !== sculpturesOf(before) || state.phase !== before.phase;
    if (!grant && !deckEntries && !mayFreeFiles && !isSnapshotDue) {
      // Most commands are this one statement, which needs no transaction.
      this.log.append(commit);
    } else {
      this.#storage.transactionSync(() => {
        this.log.append(commit);
        if (grant) this.seats.grant(grant);
        if (label) this.#storage.kv.put(LABEL, label);
        if (deckEntries) this.files.writeDeck(deckEntries);
        if (mayFreeFiles) this.#deleteFilesUnusedBy(state);
        if (isSnapshotDue) {
          writeSnapshot(this.#storage, { state: before, indexes: this.#indexes });
          keepCheckpoint(this.#storage, before, state);
        }
      });
    }
    this.#state = state;
    index(this.#indexes, commit);
  }

  /** Authenticates a write, and looks for its idempotency key. Every write begins here. */
  recognize(writer: Writer): Recognized | Refusal {
    const seat = writer.isOperator ? OPERATOR : this.seats.find(writer.tokenHash, writer.receipt);
    if (isRefusal(seat)) return seat;
    const receipt = this.#receiptOf(writer);
    const find = (key?: string) =>
      receipt && key
        ? findReplay(this.#indexes.receipts, this.log, { ...receipt, key })
        : undefined;
    const replay = find(receipt?.key) ?? find(receipt?.quotedKey);
    return isRefusal(replay) ? replay : { seat, replay };
  }

  get label(): Label | undefined {
    return this.#storage.kv.get(LABEL);
  }

  usesFile(mediaId: string): boolean {
    return mediaIdsOf(this.#state).includes(mediaId);
  }

  factsAfter(after: number, limit?: number): Fact[] {
    return after < this.#state.version ? this.log.factsAfter(after, limit) : [];
  }

  clues(range: ClueRange): CluePage {
    return readClues(this.#indexes.clues, this.log, range);
  }

  /** The state as it stood when one of the commits ended. */
  stateAt(version: number): State {
    if (version === this.#state.version) return this.#state;
    let state = readCheckpoint(this.#storage, version);
    for (const commit of this.log.after(state?.version ?? 0)) {
      if (commit.version > version) break;
      state = commit.facts.reduce(evolve, state);
    }
    if (!state) throw new Error(`No commit ends by event ${version}`);
    return state;
  }

  /** The token of an app's seat shares the receipts of the app's key. */
  #receiptOf({ tokenHash, receipt, key }: Writer): Receipt | null {
    if (!tokenHash || !receipt || key === undefined || this.seats.appSeats.length === 0)
      return receipt;
    const held = this.seats.everHeldBy(tokenHash);
    const app = held && this.seats.appOf(held.seat);
    return app ? { request: receipt.request, key: hashKey(app.hash, key) } : receipt;
  }

  /** Unfinished uploads are spared for as long as they could still be attached. */
  #deleteFilesUnusedBy(next: State): void {
    const keep = mediaIdsOf(next);
    if (this.#state.phase === "sculpting" && next.phase !== "sculpting")
      this.files.deleteAllBut(keep);
    else this.files.delete(mediaIdsOf(this.#state).filter((id) => !keep.includes(id)));
  }
}

function index({ receipts, clues }: Indexes, commit: Commit): void {
  indexReceipt(receipts, commit);
  indexClues(clues, commit);
}
