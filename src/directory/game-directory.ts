import { DurableObject } from "cloudflare:workers";
import { migrateTables } from "../platform/tables";
import type { GameId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import type { OpenGame } from "../protocol/open-games";
import type { DirectoryApi, Entry, Origin } from "../rpc/directory";
import { MATCH_SETTINGS } from "../rules/matching";

const KEY_MS = 86_400_000;
/** A new table is forgotten if its room hasn't reported by then. */
const UNREPORTED_MS = 30_000;
/** More than are added by the same call, so that old keys can't pile up. */
const KEYS_PURGED = 10;

const MIGRATIONS = [
  `
  CREATE TABLE IF NOT EXISTS listings (
    game_id TEXT PRIMARY KEY, game TEXT NOT NULL, players INTEGER NOT NULL, until INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS matches (
    game_id TEXT PRIMARY KEY, sent INTEGER NOT NULL, arrived INTEGER NOT NULL,
    players INTEGER NOT NULL, until INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS keys (
    key_hash TEXT PRIMARY KEY, game_id TEXT NOT NULL, until INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS keys_by_age ON keys (until);`,
  `ALTER TABLE listings ADD COLUMN only_bots INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE listings ADD COLUMN network TEXT;
  ALTER TABLE matches ADD COLUMN barred TEXT NOT NULL DEFAULT '';`,
];

/** Every network's best lobby gets a place before any network's second. Those of bots come last. */
const LISTED = `
  SELECT game FROM (
    SELECT *, row_number() OVER (
      PARTITION BY network ORDER BY only_bots, players DESC, until DESC
    ) AS place
    FROM listings ORDER BY only_bots, place, players DESC, until DESC LIMIT ?
  ) ORDER BY only_bots, players DESC, until DESC`;

/** Those who are seated, and those who are still on their way. */
const TAKEN = "players + max(0, sent - arrived)";

/**
 * The open lobbies of one language. It is only a hint: each room decides who gets its seats.
 * Every row ends by itself, and is deleted by a later call, so there is no alarm.
 */
export class GameDirectory extends DurableObject implements DirectoryApi {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: object) {
    super(ctx, env);
    migrateTables(ctx.storage, MIGRATIONS);
  }

  /** A room's latest entry, or null once it has none. */
  report(gameId: GameId, entry: Entry | null): void {
    if (!entry) {
      this.#sql.exec("DELETE FROM listings WHERE game_id = ?", gameId);
      this.#sql.exec("DELETE FROM matches WHERE game_id = ?", gameId);
      return;
    }
    const { game, arrivals, hasOnlyBots, network = null } = entry;
    const until = Math.min(entry.until, game.startsAt ? Date.parse(game.startsAt) : entry.until);
    const listing = [
      gameId,
      JSON.stringify(game),
      game.playerCount,
      until,
      hasOnlyBots ? 1 : 0,
      network,
    ];
    this.#sql.exec("INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?, ?, ?)", ...listing);
    const update = "UPDATE matches SET arrived = ?, players = ?, until = ? WHERE game_id = ?";
    this.#sql.exec(update, arrivals, game.playerCount, until, gameId);
  }

  list(): OpenGame[] {
    this.#sql.exec("DELETE FROM listings WHERE until <= ?", Date.now());
    const rows = this.#sql.exec<{ game: string }>(LISTED, LIMITS.listedGames).toArray();
    return rows.map(({ game }) => JSON.parse(game));
  }

  /**
   * The game that an idempotency key is to be seated in. It stays the same until that game has
   * refused it, so a retry can't take a second seat. `newId` is used if no table has room.
   */
  assign(keyHash: string, newId: GameId, refusedBy: GameId | null, from?: Origin): GameId {
    const now = Date.now();
    const network = `[${from?.network}]`;
    if (refusedBy && from?.isBarred) {
      // The table stays open to everyone else, and the seat that was reserved is free again.
      const bar = "UPDATE matches SET barred = barred || ?, sent = sent - 1 WHERE game_id = ?";
      this.#sql.exec(bar, network, refusedBy);
    } else if (refusedBy) this.#sql.exec("DELETE FROM matches WHERE game_id = ?", refusedBy);
    const earlier = this.#gameIn("keys WHERE key_hash = ? AND until > ?", keyHash, now);
    if (earlier && earlier !== refusedBy) return earlier;

    this.#purge(now);
    const fullest = `matches WHERE ${TAKEN} < ? AND NOT instr(barred, ?)
      ORDER BY ${TAKEN} DESC, until LIMIT 1`;
    const gameId = this.#gameIn(fullest, MATCH_SETTINGS.maxPlayers, network) ?? newId;
    const reserve = `INSERT INTO matches VALUES (?, 1, 0, 0, ?, '')
      ON CONFLICT DO UPDATE SET sent = max(sent, arrived) + 1`;
    this.#sql.exec(reserve, gameId, now + UNREPORTED_MS);
    this.#sql.exec("INSERT OR REPLACE INTO keys VALUES (?, ?, ?)", keyHash, gameId, now + KEY_MS);
    return gameId;
  }

  #purge(now: number): void {
    this.#sql.exec("DELETE FROM matches WHERE until <= ?", now);
    const oldest = "SELECT key_hash FROM keys WHERE until <= ? LIMIT ?";
    this.#sql.exec(`DELETE FROM keys WHERE key_hash IN (${oldest})`, now, KEYS_PURGED);
  }

  #gameIn(rows: string, ...values: SqlStorageValue[]): GameId | undefined {
    const query = `SELECT game_id AS gameId FROM ${rows}`;
    return this.#sql.exec<{ gameId: GameId }>(query, ...values).toArray()[0]?.gameId;
  }
}
