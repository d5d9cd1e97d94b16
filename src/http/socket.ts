import { isRefusal, refuse } from "../protocol/problems";
import { SUBPROTOCOL, TOKEN_SUBPROTOCOL } from "../protocol/streams";
import type { Handler } from "./context";
import { callerOf, tokenOf } from "./credentials";
import { CORS_HEADERS } from "./responses";
import { subscribe } from "./subscription";

/** Hands the room's socket to the client. The Worker takes no further part. */
export const openSocket: Handler<"openSocket"> = async (c, { call }) => {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") return refuse("upgrade_required");
  const offered = c.req.header("Sec-WebSocket-Protocol")?.split(/\s*,\s*/) ?? [];
  const bearer = offered.find((each) => each.startsWith(TOKEN_SUBPROTOCOL));
  const chosen = offered.includes(SUBPROTOCOL) ? SUBPROTOCOL : bearer;
  // Whatever else was offered may be a token in the wrong form, which must not make a spectator.
  const stray = offered.find((each) => each !== SUBPROTOCOL);
  const token = bearer?.slice(TOKEN_SUBPROTOCOL.length) ?? tokenOf(c) ?? (stray ? "" : null);

  const webSocket = await subscribe(c, callerOf(c, token), call.after ?? 0);
  if (isRefusal(webSocket)) return webSocket;
  const headers = { ...CORS_HEADERS, ...(chosen && { "Sec-WebSocket-Protocol": chosen }) };
  return new Response(null, { status: 101, webSocket, headers });
};
