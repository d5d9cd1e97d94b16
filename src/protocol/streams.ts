/** Why the server ends a stream, and the WebSocket close code for it. */
export const CLOSE = {
  reconnect: 4000,
  receive_only: 4400,
  malformed: 4400,
  seat_removed: 4401,
  token_replaced: 4401,
  game_expired: 4404,
  too_long: 4413,
  too_fast: 4420,
  replaced: 4429,
} as const;

export type CloseReason = keyof typeof CLOSE;

export const HEARTBEAT = { ping: "ping", pong: "pong", seconds: 25 } as const;

export const SUBPROTOCOL = "barbarossa.v1";
/** On this one, a seat may also send actions. */
export const ACTING_SUBPROTOCOL = "barbarossa.v2";
/** A browser's WebSocket can set no header, so it offers this and its token as a subprotocol. */
export const TOKEN_SUBPROTOCOL = "bearer.";
