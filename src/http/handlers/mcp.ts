import type { Hono } from "hono";
import { LIMITS } from "../../protocol/limits";
import type { AppEnv, Middleware } from "../context";
import { jsonBytes } from "../middleware/body";

/** The largest body of the API, with room for its envelope. */
const MOST_BYTES = 2 * LIMITS.bodyBytes;

/** `/mcp`, whose tools call the rest of `app`. */
export function mcpFor(app: Hono<AppEnv>): Middleware {
  return async (c) => {
    const { raw } = c.req;
    // Read here, since MCP's library would wait for a stalled body for ever.
    const body = raw.body && (await jsonBytes(c, MOST_BYTES));
    const request = new Request(raw, { body, signal: raw.signal });
    // Few requests are MCP's, so its code is loaded by the first of them.
    const { serveMcp } = await import("../../mcp/endpoint");
    return serveMcp(request, c.env, (inner, env) => app.fetch(inner, env, c.executionCtx));
  };
}
