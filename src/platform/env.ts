import type { AppApi } from "../rpc/app";
import type { ClayApi } from "../rpc/clay";
import type { DirectoryApi } from "../rpc/directory";
import type { OperatorApi } from "../rpc/operator";
import type { RoomApi } from "../rpc/room";
import type { WebhooksApi } from "../rpc/webhooks";

/** An object is known by its interface alone, so that two which call each other need not import each other. */
export type Stub<Api> = DurableObjectStub<Api & Rpc.DurableObjectBranded>;
type Namespace<Api> = DurableObjectNamespace<Api & Rpc.DurableObjectBranded>;

/** The bindings that wrangler.toml declares. Read the variables through `configOf`. */
export interface Env {
  readonly [variable: string]: unknown;
  readonly GAMES: Namespace<RoomApi>;
  readonly DIRECTORIES: Namespace<DirectoryApi>;
  readonly WEBHOOKS: Namespace<WebhooksApi>;
  readonly APPS: Namespace<AppApi>;
  readonly OPERATOR: Namespace<OperatorApi>;
  readonly CLAY: Namespace<ClayApi>;
  readonly CLAY_LIMIT: RateLimit;
  readonly SEAT_CLAY_LIMIT: RateLimit;
  readonly DECK_LIMIT: RateLimit;
  readonly ASSETS: Fetcher;
  readonly MCP_LIMIT: RateLimit;
  readonly APP_ARRIVAL_LIMIT: RateLimit;
  readonly ARRIVAL_LIMIT: RateLimit;
  readonly UNKNOWN_GAME_LIMIT: RateLimit;
  readonly READ_LIMIT: RateLimit;
  readonly WRITE_LIMIT: RateLimit;
  readonly WEBHOOK_LIMIT: RateLimit;
}
