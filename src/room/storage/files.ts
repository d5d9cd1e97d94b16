import type { DeckEntry } from "../../protocol/deck";
import type { PlayerId } from "../../protocol/ids";
import type { MediaPart } from "../../rpc/room";

/** A picture and a model for each of three sculptures may be on their way at once. */
const STAGED_PER_PLAYER = 6;
/** A host's deck is a file too, so that no move and no waking reads it. No sculpture has this id. */
const DECK = "deck";

/**
 * A game's files, in parts that fit a row. An upload is staged a part at a time, between other
 * requests, and counts only once a sculpture refers to it. `keep` lists those that one does.
 */
export class Files {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  stage(playerId: PlayerId | null, id: string, part: MediaPart, keep: string[]): void {
    // An upload whose Worker died stays staged, so the oldest make way for the new.
    if (part.index === 0) {
      this.#sql.exec(
        `DELETE FROM media WHERE id IN (SELECT id FROM media
          WHERE player_id = ? AND id NOT IN (SELECT value FROM json_each(?))
          GROUP BY id ORDER BY min(rowid) DESC LIMIT -1 OFFSET ?)`,
        playerId,
        JSON.stringify([id, ...keep]),
        STAGED_PER_PLAYER - 1,
      );
    }
    const insert = "INSERT OR REPLACE INTO media VALUES (?, ?, ?, ?)";
    this.#sql.exec(insert, id, part.index, playerId, part.bytes);
  }

  sizeOf(id: string): number {
    const query = "SELECT ifnull(sum(length(bytes)), 0) AS size FROM media WHERE id = ?";
    return this.#sql.exec<{ size: number }>(query, id).one().size;
  }

  read(id: string, index: number): ArrayBuffer | undefined {
    const query = "SELECT bytes FROM media WHERE id = ? AND part = ?";
    return this.#sql.exec<{ bytes: ArrayBuffer }>(query, id, index).toArray()[0]?.bytes;
  }

  delete(ids: string[]): void {
    for (const id of ids) this.#sql.exec("DELETE FROM media WHERE id = ?", id);
  }

  deleteAllBut(keep: string[]): void {
    const query = "DELETE FROM media WHERE id NOT IN (SELECT value FROM json_each(?))";
    this.#sql.exec(query, JSON.stringify([DECK, ...keep]));
  }

  /** The entries of the host's deck. */
  get deckJson(): string | undefined {
    const bytes = this.read(DECK, 0);
    return bytes && new TextDecoder().decode(bytes);
  }

  /** The largest deck fits one row. */
  writeDeck(entries: DeckEntry[]): void {
    this.delete([DECK]);
    if (entries.length === 0) return;
    const bytes = new TextEncoder().encode(JSON.stringify(entries));
    this.#sql.exec("INSERT INTO media VALUES (?, 0, NULL, ?)", DECK, bytes);
  }
}
