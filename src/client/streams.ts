/** One connection's worth of updates, by either transport. `follow.ts` strings them together. */

import { createParser } from "eventsource-parser";
import type { Connection } from "./connection.js";
import type { GameUpdate, SocketAnswer, StreamClose } from "./generated/schema.js";
import { problemIn } from "./problem.js";
import { authorization, locate } from "./request.js";
import type { Watchdog } from "./retry.js";
import { ACTING_SUBPROTOCOL, ActingSocket } from "./socket-actions.js";

export const HEARTBEAT_MS = 25_000;

/** Yields updates, and returns the reason that the server gave for closing, if any. */
export type Stream = (
  connection: Connection,
  from: {
    gameId: string;
    after: number;
    presence?: boolean;
    awaySeconds?: number;
    narrate?: string;
  },
  watchdog: Watchdog,
) => AsyncGenerator<GameUpdate, string | undefined>;

export const serverSentEvents: Stream = async function* (connection, from, { signal, feed }) {
  const [url] = locate(connection, "streamGame", from);
  const send = connection.fetch ?? fetch;
  const response = await send(url, { headers: authorization(connection), signal });
  if (!response.ok || !response.body) throw await problemIn(response);

  const messages: { event?: string; data: string }[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const decoder = new TextDecoder();
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    feed();
    parser.feed(decoder.decode(read.value, { stream: true }));
    for (const { event = "message", data } of messages.splice(0)) {
      if (event === "close") return (JSON.parse(data) as StreamClose).reason;
      if (event === "message") yield JSON.parse(data) as GameUpdate;
    }
  }
  return undefined;
};

export const webSocket: Stream = async function* (connection, from, { signal, feed }) {
  const { token } = connection;
  const [url] = locate(connection, "openSocket", from);
  const asSeat = token === undefined ? [] : [ACTING_SUBPROTOCOL, `bearer.${token}`];
  const socket = new WebSocket(url.href.replace(/^http/, "ws"), ["barbarossa.v1", ...asSeat]);
  const acting = new ActingSocket(socket, connection, from.gameId);
  const updates: GameUpdate[] = [];
  const ending: { reason?: string } = {};
  let wake = (): void => {};
  const end = (reason: string): void => {
    ending.reason ??= reason;
    acting.end();
    wake();
  };

  socket.addEventListener("message", ({ data }) => {
    feed();
    if (data === "pong") return;
    const message = JSON.parse(String(data)) as GameUpdate | SocketAnswer;
    if ("status" in message) acting.receive(message);
    else updates.push(message);
    wake();
  });
  socket.addEventListener("close", ({ reason }) => end(reason));
  socket.addEventListener("error", () => end(""));
  signal.addEventListener("abort", () => end(""));
  const ping = (): void => {
    if (socket.readyState === WebSocket.OPEN) socket.send("ping");
  };
  // The runtime takes 10 s to finish closing a socket on which it has never heard anything.
  socket.addEventListener("open", ping);
  const heartbeat = setInterval(ping, HEARTBEAT_MS);

  try {
    for (;;) {
      const update = updates.shift();
      if (update) yield update;
      else if (ending.reason !== undefined) return ending.reason;
      else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  } finally {
    clearInterval(heartbeat);
    acting.end();
    socket.close();
  }
};
