import type { Hono } from "hono";
import { HonoBase } from "hono/hono-base";
import { TrieRouter } from "hono/router/trie-router";
import { OPERATION_IDS, OPERATIONS, type OperationId } from "../protocol/operations";
import { jsonBodyOf, type Operation } from "../protocol/operations/operation";
import { GAME } from "../protocol/operations/request";
import type { AppEnv, Middleware } from "./context";
import { HANDLERS } from "./handlers";
import { mcpFor } from "./handlers/mcp";
import { appKey } from "./middleware/app-key";
import { jsonBody } from "./middleware/body";
import { allowAnyOrigin } from "./middleware/cors";
import { credentials } from "./middleware/credentials";
import { yieldToOtherRequests } from "./middleware/fairness";
import { gameInPath } from "./middleware/game";
import { operatorInGame, operatorOnly } from "./middleware/operator";
import { limitReads, limitWrites } from "./middleware/rate-limits";
import { discardUnreadBody } from "./middleware/unread-body";
import { validate } from "./middleware/validation";
import { givesToken, limitWrongTries, proveNewToken } from "./middleware/wrong-tries";
import { onError, onNotFound } from "./problem";

// The default router compiles every route into one pattern, which the first request would wait for.
export const app: Hono<AppEnv> = new HonoBase({ strict: false, router: new TrieRouter() });

app.use(yieldToOtherRequests, discardUnreadBody, allowAnyOrigin);
for (const id of OPERATION_IDS) serve(id);
app.all("/mcp", credentials, mcpFor(app));
app.notFound((c) => onNotFound(c, app));
app.onError(onError);

function serve(id: OperationId): void {
  const route = OPERATIONS[id];
  // `HANDLERS` has checked each handler's types against its own route.
  const handler = HANDLERS[id] as Middleware;
  app.on(
    route.method,
    route.path.replace(/\{(\w+)\}/g, ":$1"),
    ...middlewareFor(id, route),
    handler,
  );
}

/** What runs before an operation's handler, in order. */
function middlewareFor(id: OperationId, operation: Operation): [Middleware, ...Middleware[]] {
  const { method, path, access } = operation;
  const takesAppKey = access === "anyone" ? id === "listGames" : access !== "operator";
  return [
    (c, next) => {
      c.set("operationId", id);
      return next();
    },
    credentials,
    ...(access === "operator" ? [operatorOnly] : []),
    ...(takesAppKey ? [appKey(operation)] : []),
    ...(method === "get" && path.startsWith("/v1") ? [limitReads] : []),
    ...(path.startsWith(GAME) ? [gameInPath] : []),
    ...(access === "seat" || (access === "app" && method !== "get") ? [limitWrites] : []),
    ...(jsonBodyOf(operation) ? [jsonBody(operation)] : []),
    // After the body, or slow bodies could save up their tries and open their rooms all at once.
    ...(path.startsWith(GAME) ? [limitWrongTries(operation), operatorInGame(operation)] : []),
    validate(operation),
    ...(givesToken(operation) ? [proveNewToken] : []),
  ];
}
