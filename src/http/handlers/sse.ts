import { configOf } from "../../platform/config";
import type { Game } from "../../protocol/game";
import { LIMITS } from "../../protocol/limits";
import type { StreamClose } from "../../protocol/responses";
import { CLOSE, HEARTBEAT } from "../../protocol/streams";
import type { Handler } from "../context";
import { BodyWriter } from "../response-body";
import { hangUp, relay, subscribe } from "../subscription";

type Why = Pick<StreamClose, "code" | "reason">;

const RECONNECT: Why = { code: CLOSE.reconnect, reason: "reconnect" };

const HEADERS = {
  "Content-Type": "text/event-stream; charset=utf-8",
  "Cache-Control": "no-store, no-transform",
  // Compression and proxies would hold events back until a buffer filled.
  "Content-Encoding": "identity",
  "X-Accel-Buffering": "no",
};

/** Server-sent events. The Worker holds the response, so that the room can hibernate. */
export const streamGame: Handler<"streamGame"> = async (c) => {
  const after = c.req.valid("header")["Last-Event-ID"] ?? c.req.valid("query").after ?? 0;
  const writer = new BodyWriter(c);
  // The backlog may be a whole page.
  await writer.reservation.waitFor(LIMITS.pageBytes);
  const { presence, awaySeconds } = c.req.valid("query");
  const socket = await subscribe(c, { transport: "sse", after, presence, awaySeconds }).finally(
    () => writer.reservation.release(),
  );
  let isOpen = true;
  let lastGame: Game | undefined;

  const write = (text: string): void => {
    // A failed write is how we learn that the client has gone.
    if (isOpen) writer.write(text).catch(() => end(RECONNECT));
  };
  const end = (why: Why): void => {
    if (!isOpen) return;
    // Generated clients read every event as an update. A fresh game might show too much, since the
    // token may just have been revoked.
    const close = lastGame && ({ ...why, events: [], game: lastGame } satisfies StreamClose);
    if (close) write(`event: close\ndata: ${JSON.stringify(close)}\n\n`);
    isOpen = false;
    clearInterval(heartbeat);
    clearTimeout(lifetime);
    hangUp(socket);
    writer.close();
  };

  // A client can vanish unnoticed, so no stream lives for ever.
  const seconds = configOf(c.env).STREAM_SECONDS;
  const lifetime = setTimeout(() => end(RECONNECT), seconds * 1000);
  const heartbeat = setInterval(
    () => {
      write(": heartbeat\n\n");
      if (socket.readyState === WebSocket.OPEN) socket.send(HEARTBEAT.ping);
    },
    Math.min(HEARTBEAT.seconds, seconds / 2) * 1000,
  );
  c.req.raw.signal.addEventListener("abort", () => end(RECONNECT));

  write("retry: 1000\n");
  relay(socket, {
    onUpdate({ game }, json) {
      lastGame = game;
      write(`id: ${game.version}\ndata: ${json}\n\n`);
    },
    onProbe: () => write(": heartbeat\n\n"),
    onClose: (code, reason) => end(reason in CLOSE ? { code, reason } : RECONNECT),
  });
  return new Response(writer.readable, { headers: HEADERS });
};
