/** `POST /mcp`, through which an AI assistant takes a seat. It keeps no state. See docs/assistants.md. */

import {
  createMcpHandler,
  ProtocolError,
  ProtocolErrorCode,
  Server,
} from "@modelcontextprotocol/server";
import { version } from "../../package.json";
import { configOf } from "../platform/config";
import type { Env } from "../platform/env";
import { type Dispatch, Visit } from "./api";
import { callTool, listTools } from "./calling";
import { INSTRUCTIONS } from "./instructions";

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

export async function serveMcp(request: Request, env: Env, dispatch: Dispatch): Promise<Response> {
  if (!isOriginAllowed(request, env)) {
    const error = { code: -32_000, message: "A web page of another origin may not call this." };
    return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 403 });
  }
  const visit = new Visit(request, env, dispatch);
  // The list of tools never changes, so there is nothing to listen for.
  const handler = createMcpHandler(() => serverFor(visit), { maxSubscriptions: 0 });
  return handler.fetch(request);
}

/** The low-level server, so that a faulty argument too is answered in our words, with what to do next. */
function serverFor(visit: Visit): Server {
  const options = { capabilities: { tools: {} }, instructions: INSTRUCTIONS };
  const server = new Server({ name: "barbarossa", title: "Barbarossa", version }, options);
  server.setRequestHandler("tools/list", () => ({ tools: listTools() }));
  let calls = 0;
  server.setRequestHandler("tools/call", ({ params }) => {
    // The library takes an older revision's batch, and a hundred looks need more memory than an isolate has.
    if (++calls > 1)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidRequest,
        "Send one tool call in each request.",
      );
    return callTool(visit, params.name, params.arguments ?? {});
  });
  return server;
}

/**
 * MCP requires this against DNS rebinding, by which a page names any host as its own. It can't do
 * that over TLS. An assistant's host sends no `Origin`.
 */
function isOriginAllowed({ headers, url }: Request, env: Env): boolean {
  const origin = headers.get("Origin");
  const own = configOf(env).PUBLIC_URL ?? `https://${new URL(url).host}`;
  return origin === null || origin === own || LOOPBACK.test(origin);
}
