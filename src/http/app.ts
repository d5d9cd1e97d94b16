import { Hono } from "hono";
import { cors } from "hono/cors";
import spec from "../../openapi/openapi.json";
import { OPERATIONS, type OperationId } from "../protocol/operations";
import type { Operation } from "../protocol/operations/operation";
import { refuse } from "../protocol/problems";
import type { AppEnv } from "./context";
import { problemResponse } from "./problem";
import { jsonResponse } from "./responses";
import { route } from "./route";

export const app: Hono<AppEnv> = new Hono<AppEnv>({ strict: false });

for (const [id, operation] of Object.entries(OPERATIONS) as [OperationId, Operation][]) {
  app.on(operation.method, operation.path.replace(/\{(\w+)\}/g, ":$1"), route(id, operation));
}

// The committed file, since generating it would take a request's whole CPU allowance.
app.get("/openapi.json", () => jsonResponse(JSON.stringify(spec)));

app.options("*", cors({ maxAge: 86_400 }));

app.notFound((c) => {
  const allowed = ["GET", "POST", "PUT", "PATCH", "DELETE"].filter(
    (method) => app.router.match(method, c.req.path)[0].length > 0,
  );
  if (allowed.length === 0) return problemResponse(c, refuse("route_not_found"));
  const Allow = allowed.join(", ");
  const refusal = refuse("method_not_allowed", `This route takes ${Allow}, not ${c.req.method}.`);
  return problemResponse(c, refusal, { headers: { Allow } });
});

app.onError((error, c) => problemResponse(c, refuse("internal_error"), { error }));
