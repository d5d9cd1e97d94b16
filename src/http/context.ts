import type { RouteHandler } from "@hono/zod-openapi";
import type { Context as HonoContext, MiddlewareHandler } from "hono";
import type { Env } from "../platform/env";
import type { GameId } from "../protocol/ids";
import type { OPERATIONS, OperationId } from "../protocol/operations";
import type { Caller } from "../rpc/room";

export interface AppEnv {
  Bindings: Env;
  /** What the middleware has found out. */
  Variables: {
    operationId: OperationId;
    /** The id in the path, as the server writes it. */
    gameId: GameId;
    /** The bearer token, or null for a spectator. */
    token: string | null;
    caller: Caller;
    /** The JSON that was sent, before it is validated. */
    body: unknown;
  };
}

export type Context = HonoContext<AppEnv>;
export type Middleware = MiddlewareHandler<AppEnv>;

/** The types of its request and of its response follow from the operation's schemas. */
export type Handler<Id extends OperationId> = RouteHandler<(typeof OPERATIONS)[Id], AppEnv>;
