import { EVENT_TYPES } from "../../protocol/generated/event-types";
import { LIMITS } from "../../protocol/limits";
import type { Receipt } from "../../rpc/room";
import type { Fact } from "../../rules/facts";
import { FORMAT, upgradeFacts } from "./format";

/** One command, as it was committed. */
export interface Commit {
  /** The `seq` of its last fact. */
  readonly version: number;
  readonly facts: Fact[];
  readonly receipt: Receipt | null;
}

type Row = {
  version: number;
  facts: string;
  key: string | null;
  request: string | null;
  format: number;
  bytes: number;
};

const SELECT = "SELECT *, length(CAST(facts AS BLOB)) AS bytes FROM log";

/** The `log` table: one row for each command. Everything else about a game follows from it. */
export class EventLog {
  /** How much has been read since the room woke. Pages and rate limits are measured with it. */
  bytesRead = 0;
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  append({ version, facts, receipt }: Commit): void {
    const row = [version, JSON.stringify(facts), receipt?.key ?? null, receipt?.request ?? null];
    this.#sql.exec("INSERT INTO log VALUES (?, ?, ?, ?, ?)", ...row, FORMAT);
  }

  at(version: number): Commit {
    return this.#parse(this.#sql.exec<Row>(`${SELECT} WHERE version = ?`, version).one());
  }

  /** The commits that hold the facts after a `seq`. A row is read only when it is reached. */
  *after(seq: number): Generator<Commit> {
    const query = `${SELECT} WHERE version > ? ORDER BY version`;
    for (const row of this.#sql.exec<Row>(query, seq)) yield this.#parse(row);
  }

  /** A page of the facts after a `seq`. Unless `limit` cuts it, it ends where a commit does. */
  factsAfter(after: number, limit = Number.POSITIVE_INFINITY): Fact[] {
    const full = this.bytesRead + LIMITS.pageBytes;
    const facts: Fact[] = [];
    for (const commit of this.after(after)) {
      facts.push(...commit.facts.filter(({ seq }) => seq > after && seq <= after + limit));
      if (facts.length >= limit || this.bytesRead >= full) break;
    }
    return facts;
  }

  *#storedFacts(): Generator<Fact> {
    for (const { facts } of this.#sql.exec<Row>("SELECT facts FROM log ORDER BY version")) {
      yield* parseStored<Fact[]>(facts);
    }
  }

  /** A fact that this release doesn't know, as after a rollback, must never be skipped. */
  #parse({ version, facts: json, key, request, format, bytes }: Row): Commit {
    this.bytesRead += bytes;
    const facts = upgradeFacts(parseStored<Fact[]>(json), format, () => this.#storedFacts());
    if (!facts.every(({ type }) => EVENT_TYPES.has(type))) {
      throw new Error(`Row ${version} of the log has a fact of an unknown type`);
    }
    return { version, facts, receipt: key === null || request === null ? null : { key, request } };
  }
}

/** The parser's own error quotes the text, which holds secrets, and the runtime would log it. */
export function parseStored<Value>(json: string): Value {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("A stored row is not JSON");
  }
}
