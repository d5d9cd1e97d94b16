import type { GameRoom } from "./game-room";

/** The bindings that wrangler.toml declares. */
export interface Env {
  readonly GAMES: DurableObjectNamespace<GameRoom>;
  readonly RETENTION_SECONDS: string;
  readonly MEDIA_BYTES: string;
  readonly STREAM_SECONDS: string;
}
