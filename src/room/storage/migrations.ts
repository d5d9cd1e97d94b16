import type { Fact } from "../../rules/facts";
import { upgradeToFormat2 } from "./format-2";

/** The step from one storage format to the next. */
export interface Migration {
  /** Changes the tables. It runs once for each game, in one transaction. */
  readonly sql: string;
  /**
   * Upgrades one command's facts from the format before. It runs whenever they are read. `history`
   * gives the game's facts from the first, as they are stored.
   */
  readonly upgradeFacts?: (facts: Fact[], history: () => Iterable<Fact>) => Fact[];
}

/** What the migrations come to. A new game starts from here, since each step is billed as rows. */
export const TABLES = `
  CREATE TABLE game (format INTEGER NOT NULL, snapshot_shape INTEGER, snapshot TEXT);
  CREATE TABLE seats (
    token_hash TEXT NOT NULL, player_id TEXT, is_replaced INTEGER NOT NULL DEFAULT 0, network TEXT,
    app_hash TEXT, app_id TEXT, app_user TEXT
  );
  CREATE TABLE log (
    version INTEGER PRIMARY KEY, facts TEXT NOT NULL, key TEXT, request TEXT,
    format INTEGER NOT NULL DEFAULT 1
  );
  CREATE TABLE media (id TEXT, part INTEGER, player_id TEXT, bytes BLOB, PRIMARY KEY (id, part));
`;

/** Entry n leads to format n + 1. Never edit a released one. */
export const MIGRATIONS: Migration[] = [
  {
    sql: `
      CREATE TABLE game (format INTEGER NOT NULL, snapshot_shape INTEGER, snapshot TEXT);
      CREATE TABLE seats (token_hash TEXT NOT NULL, player_id TEXT);
      CREATE TABLE log (version INTEGER PRIMARY KEY, facts TEXT NOT NULL, key TEXT, request TEXT);
      CREATE TABLE media (id TEXT, part INTEGER, player_id TEXT, bytes BLOB, PRIMARY KEY (id, part));
      INSERT INTO game (format) VALUES (1);
    `,
  },
  {
    // Each row now says which format its facts are in, so that none has to be rewritten.
    sql: `
      ALTER TABLE log ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
      ALTER TABLE seats ADD COLUMN is_replaced INTEGER NOT NULL DEFAULT 0;
    `,
    upgradeFacts: upgradeToFormat2,
  },
  {
    sql: `
      ALTER TABLE seats ADD COLUMN network TEXT;
      ALTER TABLE seats ADD COLUMN app_hash TEXT;
      ALTER TABLE seats ADD COLUMN app_id TEXT;
      ALTER TABLE seats ADD COLUMN app_user TEXT;
    `,
    upgradeFacts: (facts) => facts.map(upgradeToFormat3),
  },
];

function upgradeToFormat3(fact: Fact): Fact {
  if (fact.type === "player_joined") return { ...fact, player: { ...fact.player, isAway: false } };
  if ("settings" in fact) return { ...fact, settings: { ...fact.settings, exactAccents: false } };
  return fact;
}
