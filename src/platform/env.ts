import type { GameDirectory } from "../directory/game-directory";
import type { GameRoom } from "../room/game-room";
import type { GameWebhooks } from "../webhooks/game-webhooks";
import type { Config } from "./config";

/** The bindings that wrangler.toml declares. Read the variables through `configOf`. */
export interface Env extends Readonly<Partial<Record<keyof Config, unknown>>> {
  readonly GAMES: DurableObjectNamespace<GameRoom>;
  readonly DIRECTORIES: DurableObjectNamespace<GameDirectory>;
  readonly WEBHOOKS: DurableObjectNamespace<GameWebhooks>;
  readonly ARRIVAL_LIMIT: RateLimit;
  readonly UNKNOWN_GAME_LIMIT: RateLimit;
  readonly READ_LIMIT: RateLimit;
  readonly WRITE_LIMIT: RateLimit;
  readonly WEBHOOK_LIMIT: RateLimit;
}
