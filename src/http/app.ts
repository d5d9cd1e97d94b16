import { OpenAPIHono } from "@hono/zod-openapi";
import { OPERATION_IDS, OPERATIONS, type OperationId } from "../protocol/operations";
import { jsonBodyOf, type Operation } from "../protocol/operations/operation";
import { GAME } from "../protocol/operations/request";
import type { AppEnv, Middleware } from "./context";
import { HANDLERS } from "./handlers";
import { jsonBody } from "./middleware/body";
import { allowAnyOrigin } from "./middleware/cors";
import { credentials } from "./middleware/credentials";
import { yieldToOtherRequests } from "./middleware/fairness";
import { gameInPath } from "./middleware/game";
import { narration } from "./middleware/narration";
import { limitReads, limitWrites } from "./middleware/rate-limits";
import { discardUnreadBody } from "./middleware/unread-body";
import { givesToken, limitWrongTries, proveNewToken } from "./middleware/wrong-tries";
import { onError, onInvalid, onNotFound } from "./problem";

export const app: OpenAPIHono<AppEnv> = new OpenAPIHono<AppEnv>({
  strict: false,
  defaultHook: onInvalid,
});

app.use(yieldToOtherRequests, discardUnreadBody, allowAnyOrigin);
for (const id of OPERATION_IDS) serve(id);
app.notFound((c) => onNotFound(c, app));
app.onError(onError);

function serve<Id extends OperationId>(id: Id): void {
  const route = OPERATIONS[id];
  app.on(route.method, route.getRoutingPath(), ...middlewareFor(id, route));
  app.openapi(route, HANDLERS[id]);
}

/** What runs before an operation's schemas and its handler, in order. */
function middlewareFor(id: OperationId, operation: Operation): [Middleware, ...Middleware[]] {
  const { method, path, access } = operation;
  const body = jsonBodyOf(operation);
  return [
    (c, next) => {
      c.set("operationId", id);
      return next();
    },
    credentials,
    ...(method === "get" && path.startsWith("/v1") ? [limitReads] : []),
    ...(path.startsWith(GAME) ? [gameInPath] : []),
    ...(access === "seat" ? [limitWrites] : []),
    ...("narrate" in operation.request.query.shape ? [narration] : []),
    ...(body ? [jsonBody(body)] : []),
    // After the body, or slow bodies could save up their tries and open their rooms all at once.
    ...(path.startsWith(GAME) ? [limitWrongTries(operation)] : []),
    ...(givesToken(operation) ? [proveNewToken] : []),
  ];
}
