import type { PlayerId } from "../../protocol/ids";
import { isRefusal, type Refusal, refuse } from "../../protocol/problems";
import type { AppLink } from "../../rpc/app";
import type { Receipt, Writer } from "../../rpc/caller";
import type { Fact } from "../../rules/facts";
import { recoveredSeatIn } from "../../rules/recovery";
import { isPresent, type Seat, type State } from "../../rules/state";

/** A seat for a token. A player has one token, so any earlier one stops working. */
export interface Grant {
  readonly tokenHash: string;
  readonly seat: Seat;
  /** At a matched table, a hash of the network that the player came from. */
  readonly network?: string;
  readonly app?: AppLink;
  /** Set when the token replaces another. */
  readonly recovery?: Recovery;
}

/** What lets the caller of a recovery derive its token again. It is kept until that token is used. */
interface Recovery {
  readonly receiptKey: string | undefined;
  readonly nonce: string;
}

type Row = { tokenHash: string; playerId: PlayerId | null; isReplaced: number };

export type AppSeat = AppLink & Seat;

/**
 * Authentication: which token holds which seat. Only the tokens' hashes are stored. An app's seat
 * has a second hash, which stands for the app's key and its user.
 */
export class Seats {
  readonly #storage: DurableObjectStorage;
  /** Only reads fill it, so a write that is rolled back leaves nothing in it. */
  readonly #cache = new Map<string, Row>();
  #appSeats: AppSeat[] | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  grant({ tokenHash, seat: { playerId }, network, app, recovery }: Grant): void {
    const { sql, kv } = this.#storage;
    if (recovery) {
      sql.exec("UPDATE seats SET is_replaced = 1 WHERE player_id IS ?", playerId);
      kv.put(recoveryKey(playerId), recovery);
    }
    // Someone who comes back to a rematch has the same token as before.
    sql.exec("DELETE FROM seats WHERE token_hash = ?", tokenHash);
    // A key reaches one row only.
    if (app) sql.exec("UPDATE seats SET app_hash = NULL WHERE app_hash = ?", app.hash);
    const more = [network, app?.hash, app?.appId, app?.user].map((value) => value ?? null);
    sql.exec("INSERT INTO seats VALUES (?, ?, 0, ?, ?, ?, ?)", tokenHash, playerId, ...more);
    this.#cache.clear();
    this.#appSeats = undefined;
  }

  /** The seats that apps' keys reach, even if their players have left. */
  get appSeats(): AppSeat[] {
    const query = `SELECT player_id AS playerId, app_hash AS hash, app_id AS appId, app_user AS user
      FROM seats WHERE app_hash IS NOT NULL AND NOT is_replaced ORDER BY length(player_id), player_id`;
    this.#appSeats ??= this.#storage.sql
      .exec<Pick<AppSeat, keyof AppLink | "playerId">>(query)
      .toArray();
    return this.#appSeats;
  }

  appOf({ playerId }: Seat): AppLink | undefined {
    return this.appSeats.find((each) => each.playerId === playerId);
  }

  /** The new token that a command gives to a seat, if it recovers one. */
  replacementIn(facts: Fact[], writer: Writer | undefined): Grant | undefined {
    const seat = writer?.replacement && recoveredSeatIn(facts);
    if (!writer?.replacement || !seat) return undefined;
    const { tokenHash, nonce } = writer.replacement;
    // Recovery by others takes the seat from its app.
    const app = facts[0]?.actorId === seat.playerId ? this.appOf(seat) : undefined;
    return { tokenHash, seat, app, recovery: { receiptKey: writer.receipt?.key, nonce } };
  }

  /** The seat that a token was given, even if its player has since left. */
  find(tokenHash: string | null, receipt?: Receipt | null): Seat | Refusal {
    const row = this.#row(tokenHash);
    if (!row) return refuse("unauthorized");
    // A seat that replaced its own token may have lost the response, and must be able to ask again.
    const isValid = !row.isReplaced || this.nonceOf(row.playerId, receipt) !== null;
    return isValid ? { playerId: row.playerId } : refuse("token_replaced");
  }

  /** The seat that a token holds now. */
  authenticate(tokenHash: string | null, state: State): Seat | Refusal {
    const seat = this.find(tokenHash);
    return isRefusal(seat) || isPresent(state, seat) ? seat : refuse("seat_removed");
  }

  /** For a read, no token means a spectator, who has no seat. A wrong token is still refused. */
  authenticateReader(tokenHash: string | null, state: State): Seat | null | Refusal {
    return tokenHash === null ? null : this.authenticate(tokenHash, state);
  }

  /** The seat that a token was given, even if another token has replaced it. */
  everHeldBy(tokenHash: string): { seat: Seat; isReplaced: boolean } | undefined {
    const row = this.#row(tokenHash);
    return row && { seat: { playerId: row.playerId }, isReplaced: row.isReplaced === 1 };
  }

  /** Whether any of these players came from a network. */
  cameFrom(playerIds: PlayerId[], network: string | undefined): boolean {
    if (playerIds.length === 0 || !network) return false;
    const query =
      "SELECT 1 FROM seats WHERE network = ? AND player_id IN (SELECT value FROM json_each(?))";
    return this.#storage.sql.exec(query, network, JSON.stringify(playerIds)).toArray().length > 0;
  }

  /** The nonce of a seat's new token, for the very call that made it, while it is unused. */
  nonceOf(playerId: PlayerId | null, receipt: Receipt | null | undefined): string | null {
    const recovery = this.#storage.kv.get<Recovery>(recoveryKey(playerId));
    return receipt && recovery?.receiptKey === receipt.key ? recovery.nonce : null;
  }

  #row(tokenHash: string | null): Row | undefined {
    if (tokenHash === null) return undefined;
    return this.#cache.get(tokenHash) ?? this.#read(tokenHash);
  }

  #read(tokenHash: string): Row | undefined {
    const { sql, kv } = this.#storage;
    const query = `SELECT token_hash AS tokenHash, player_id AS playerId, is_replaced AS isReplaced
      FROM seats WHERE ? IN (token_hash, app_hash)`;
    const [row] = sql.exec<Row>(query, tokenHash).toArray();
    if (!row) return undefined;
    this.#cache.set(tokenHash, row);
    // A recovered seat's new token has arrived safely, so nothing may yield it again.
    const key = recoveryKey(row.playerId);
    if (row.tokenHash === tokenHash && !row.isReplaced && kv.get(key)) kv.delete(key);
    return row;
  }
}

function recoveryKey(playerId: PlayerId | null): string {
  return `recovery ${playerId}`;
}
