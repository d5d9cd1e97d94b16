import { Hono } from "hono";
import { cors } from "hono/cors";
import spec from "../../openapi/openapi.json";
import { OPERATIONS, type OperationId } from "../protocol/operations";
import type { Operation } from "../protocol/operations/operation";
import { isRefusal, refuse } from "../protocol/problems";
import { discardBody } from "./body";
import type { AppEnv } from "./context";
import { handlerFor } from "./handlers";
import { jsonResponse, problemResponse } from "./responses";
import { validator } from "./validate";

export const app: Hono<AppEnv> = new Hono<AppEnv>({ strict: false });

for (const [id, operation] of Object.entries(OPERATIONS) as [OperationId, Operation][]) {
  const validate = validator(id, operation);
  const handle = handlerFor(id);
  app.on(operation.method, operation.path.replace(/\{(\w+)\}/g, ":$1"), async (c) => {
    const valid = await validate(c);
    const answer = isRefusal(valid) ? valid : await handle(c, valid);
    if (!isRefusal(answer)) return answer;
    await discardBody(c.req.raw);
    return problemResponse(answer, crypto.randomUUID());
  });
}

// The committed file, since generating it would take a request's whole CPU allowance.
app.get("/openapi.json", () => jsonResponse(JSON.stringify(spec)));

app.options("*", cors({ maxAge: 86_400 }));

app.notFound((c) => {
  const allowed = ["GET", "POST", "PUT", "PATCH", "DELETE"].filter(
    (method) => app.router.match(method, c.req.path)[0].length > 0,
  );
  if (allowed.length === 0) return problemResponse(refuse("route_not_found"), crypto.randomUUID());
  const Allow = allowed.join(", ");
  const refusal = refuse("method_not_allowed", `This route takes ${Allow}, not ${c.req.method}.`);
  return problemResponse(refusal, crypto.randomUUID(), { Allow });
});

app.onError((error) => {
  const requestId = crypto.randomUUID();
  console.error({ requestId, error: error.stack });
  return problemResponse(refuse("internal_error"), requestId);
});
