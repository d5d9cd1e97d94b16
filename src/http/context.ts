import type { RouteHandler } from "@hono/zod-openapi";
import type { Context as HonoContext, MiddlewareHandler } from "hono";
import type { Env } from "../platform/env";
import type { GameId } from "../protocol/ids";
import type { OPERATIONS, OperationId } from "../protocol/operations";
import type { Account } from "../rpc/app";
import type { Caller } from "../rpc/room";

export interface AppEnv {
  Bindings: Env;
  /** What the middleware has found out. */
  Variables: {
    operationId: OperationId;
    /** The id in the path, as the server writes it. */
    gameId: GameId;
    /** The bearer token, or null for a spectator. For an app, the secret that stands for its user. */
    token: string | null;
    caller: Caller;
    /** Set if the bearer is an app's key. A null user is the key alone. */
    app: { account: Account; user: string | null } | undefined;
    isOperator: boolean | undefined;
    /** The JSON that was sent, before it is validated. */
    body: unknown;
  };
}

export type Context = HonoContext<AppEnv>;
export type Middleware = MiddlewareHandler<AppEnv>;

/** The types of its request and of its response follow from the operation's schemas. */
export type Handler<Id extends OperationId> = RouteHandler<(typeof OPERATIONS)[Id], AppEnv>;
