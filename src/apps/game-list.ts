import { waitMs } from "../platform/back-off";
import { migrateTables } from "../platform/tables";
import type { AppGame, AppGameList } from "../protocol/apps";
import { LIMITS } from "../protocol/limits";
import type { GameReport, GamesQuery } from "../rpc/app";

const MIGRATIONS = [
  `CREATE TABLE games (
    position TEXT PRIMARY KEY, game TEXT NOT NULL, label TEXT, has_seat INTEGER NOT NULL,
    version INTEGER NOT NULL, resume_after INTEGER, due_at INTEGER NOT NULL, tries INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX games_by_label ON games (label, position);
  CREATE INDEX games_by_due_time ON games (due_at);
  CREATE TABLE seats (user TEXT, position TEXT, PRIMARY KEY (user, position)) WITHOUT ROWID;`,
];

/** A room's last call can be lost, so each game is asked after this often. */
const CHECK_MS = 86_400_000;
const RETRIES = { firstMs: 2000, factor: 2, jitter: 0.1 };

/** A game whose stream must be started or resumed, or else whose room must be asked if it is still there. */
export interface DueGame {
  readonly game: AppGame;
  readonly resumeAfter: number | null;
  readonly retryAt: number;
}

/** The games in which one app has had a seat. */
export class GameList {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  migrate(): void {
    migrateTables(this.#storage, MIGRATIONS);
  }

  /** Returns whether the game is new. With a webhook, its stream then starts from its first event. */
  note({ game, hasSeat, version }: GameReport, hasWebhook: boolean): boolean {
    const position = positionOf(game);
    const old = this.#find(position);
    if (old && old.version >= version) return false;
    const json = JSON.stringify(game);
    if (old) {
      const update = "UPDATE games SET game = ?, has_seat = ?, version = ? WHERE position = ?";
      this.#sql.exec(update, json, Number(hasSeat), version, position);
    } else {
      const due = hasWebhook ? [0, Date.now()] : [null, Date.now() + CHECK_MS];
      const row = [position, json, game.label, Number(hasSeat), version, ...due];
      this.#sql.exec("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, 0)", ...row);
    }
    this.#reseat(position, old?.users ?? [], game.users);
    return !old;
  }

  /** Null unless the game's stream has yet to be started or resumed. */
  resumeAfterOf(game: AppGame): number | null {
    const query = "SELECT resume_after AS after FROM games WHERE position = ?";
    const [row] = this.#sql.exec<{ after: number | null }>(query, positionOf(game)).toArray();
    return row?.after ?? null;
  }

  forget(game: AppGame): void {
    const position = positionOf(game);
    this.#reseat(position, this.#find(position)?.users ?? [], []);
    this.#sql.exec("DELETE FROM games WHERE position = ?", position);
  }

  list({ user, label, after = "~" }: GamesQuery): AppGameList {
    const filters = Object.entries({ user, label }).filter(
      ([, value]) => typeof value === "string",
    );
    const query = `SELECT game FROM ${user === null ? "games" : "seats JOIN games USING (position)"}
      WHERE has_seat AND position < ? ${filters.map(([column]) => `AND ${column} = ?`).join(" ")}
      ORDER BY position DESC LIMIT ${LIMITS.appGamesPerPage + 1}`;
    const rows = this.#sql.exec<{ game: string }>(
      query,
      after,
      ...filters.map(([, value]) => value),
    );
    const items = rows.toArray().map(({ game }): AppGame => JSON.parse(game));
    const last = items.splice(LIMITS.appGamesPerPage).length > 0 ? items.at(-1) : undefined;
    return { items, nextAfter: last ? positionOf(last) : null };
  }

  /** A game that has no stream yet gets one from its last change of phase or seats. */
  resumeAll(): void {
    const update =
      "UPDATE games SET resume_after = ifnull(resume_after, version), due_at = ?, tries = 0";
    this.#sql.exec(update, Date.now());
  }

  get nextDueTime(): number | null {
    return this.#sql.exec<{ time: number | null }>("SELECT min(due_at) AS time FROM games").one()
      .time;
  }

  /** Each is put off as if its call had failed, until `done` says otherwise. */
  takeDue(most: number): DueGame[] {
    const query = `SELECT position, game, resume_after AS resumeAfter, tries FROM games
      WHERE due_at <= ? ORDER BY due_at, position DESC LIMIT ?`;
    type Row = { position: string; game: string; resumeAfter: number | null; tries: number };
    const rows = this.#sql.exec<Row>(query, Date.now(), most).toArray();
    return rows.map(({ position, game, resumeAfter, tries }) => {
      const retryAt = Date.now() + waitMs(RETRIES, tries);
      this.#sql.exec(
        "UPDATE games SET due_at = ?, tries = tries + 1 WHERE position = ?",
        retryAt,
        position,
      );
      return { game: JSON.parse(game), resumeAfter, retryAt };
    });
  }

  /** Does nothing if `resumeAll` has come in between. */
  done({ game, retryAt }: DueGame): void {
    const update =
      "UPDATE games SET resume_after = NULL, due_at = ?, tries = 0 WHERE position = ? AND due_at = ?";
    this.#sql.exec(update, Date.now() + CHECK_MS, positionOf(game), retryAt);
  }

  #find(position: string): { users: string[]; version: number } | undefined {
    const query = "SELECT game, version FROM games WHERE position = ?";
    const [row] = this.#sql.exec<{ game: string; version: number }>(query, position).toArray();
    return row && { users: JSON.parse(row.game).users, version: row.version };
  }

  #reseat(position: string, before: string[], after: string[]): void {
    for (const user of before.filter((each) => !after.includes(each)))
      this.#sql.exec("DELETE FROM seats WHERE user = ? AND position = ?", user, position);
    for (const user of after.filter((each) => !before.includes(each)))
      this.#sql.exec("INSERT INTO seats VALUES (?, ?)", user, position);
  }
}

/** It sorts by age, and is the list's cursor. */
function positionOf({ createdAt, id }: AppGame): string {
  return `${`${Date.parse(createdAt)}`.padStart(15, "0")}-${id}`;
}
