/** What a language's directory is told and asked. As in room.ts, values only gain optional fields. */

import type { GameId } from "../protocol/ids";
import type { OpenGame } from "../protocol/open-games";

export interface DirectoryApi {
  report(gameId: GameId, entry: Entry | null): void;
  list(): OpenGame[];
  assign(keyHash: string, newId: GameId, refusedBy: GameId | null, from?: Origin): GameId;
}

/** What a room tells the directory about its lobby. */
export interface Entry {
  readonly game: OpenGame;
  /** How many have ever joined. The directory subtracts it from those that it has sent. */
  readonly arrivals: number;
  /** When it ends by itself, in milliseconds since the epoch. */
  readonly until: number;
  readonly hasOnlyBots?: boolean;
  /** A hash of the network that had it listed. */
  readonly network?: string;
}

export interface Origin {
  /** A hash of the caller's network. */
  readonly network?: string;
  /** Whether it was only for that network that the table refused. */
  readonly isBarred: boolean;
}
