import type { GameRoom } from "./game-room";

/** The bindings that wrangler.toml declares. */
export interface Env {
  readonly GAMES: DurableObjectNamespace<GameRoom>;
  readonly ARRIVAL_LIMIT: RateLimit;
  readonly UNKNOWN_GAME_LIMIT: RateLimit;
  readonly WRITE_LIMIT: RateLimit;
  /** If the operator has set it, no game is created without it. */
  readonly CREATE_SECRET?: string;
  readonly RETENTION_SECONDS: string;
  readonly MEDIA_BYTES: string;
  readonly STREAM_SECONDS: string;
}
