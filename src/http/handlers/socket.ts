import { refuse } from "../../protocol/problems";
import { ACTING_SUBPROTOCOL, SUBPROTOCOL, TOKEN_SUBPROTOCOL } from "../../protocol/streams";
import type { Handler } from "../context";
import { offeredSubprotocols } from "../middleware/credentials";
import { ProblemError } from "../problem";
import type { Success } from "../responses";
import { subscribe } from "../subscription";

/** Hands the room's socket to the client. The Worker takes no further part. */
export const openSocket: Handler<"openSocket"> = async (c) => {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
    throw new ProblemError(refuse("upgrade_required"));
  }
  const offered = offeredSubprotocols(c);
  // A spectator has nothing to send, so v2 is chosen for one only if v1 isn't offered.
  const known = c.get("token")
    ? [ACTING_SUBPROTOCOL, SUBPROTOCOL]
    : [SUBPROTOCOL, ACTING_SUBPROTOCOL];
  const chosen =
    known.find((each) => offered.includes(each)) ??
    offered.find((each) => each.startsWith(TOKEN_SUBPROTOCOL));
  const isActing = chosen === ACTING_SUBPROTOCOL;
  const { after = 0, presence, awaySeconds } = c.req.valid("query");
  const webSocket = await subscribe(c, {
    transport: "socket",
    after,
    presence,
    awaySeconds,
    isActing,
  });
  const headers = chosen ? { "Sec-WebSocket-Protocol": chosen } : undefined;
  // The spec gives a message's schema as the body of this response.
  return new Response(null, { status: 101, webSocket, headers }) as Success<"openSocket">;
};
