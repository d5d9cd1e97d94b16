/** Which storage format a game is in, and how it is brought up to date. */

import type { Fact } from "../../rules/facts";
import { MIGRATIONS, TABLES } from "./migrations";

/** The format that this release writes. */
export const FORMAT: number = MIGRATIONS.length;

/** Raise this whenever `State` or `evolve` changes. Older snapshots are then rebuilt from the log. */
export const SNAPSHOT_SHAPE = 3;

/** 0 if no game is stored. It only reads, so a mistyped game id leaves nothing behind. */
export function storedFormat(sql: SqlStorage): number {
  const tables = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'game'").toArray();
  if (tables.length === 0) return 0;
  return knownFormat(sql.exec<{ format: number }>("SELECT format FROM game").one().format);
}

export function createTables(sql: SqlStorage): void {
  sql.exec(TABLES);
  sql.exec("INSERT INTO game (format) VALUES (?)", FORMAT);
}

/** Runs the migrations after a format, in order. Each happens whole or not at all. */
export function migrate(storage: DurableObjectStorage, from: number): void {
  for (const [index, { sql }] of MIGRATIONS.entries()) {
    if (index < from) continue;
    storage.transactionSync(() => {
      storage.sql.exec(sql);
      storage.sql.exec("UPDATE game SET format = ?", index + 1);
    });
  }
}

/** A command's facts, stored in any format, in today's shape. */
export function upgradeFacts(facts: Fact[], from: number, history: () => Iterable<Fact>): Fact[] {
  return MIGRATIONS.slice(knownFormat(from)).reduce(
    (older, migration) => migration.upgradeFacts?.(older, history) ?? older,
    facts,
  );
}

function knownFormat(format: number): number {
  if (MIGRATIONS[format - 1]) return format;
  throw new Error(`The game is stored in format ${format}, and this release knows 1 to ${FORMAT}`);
}
