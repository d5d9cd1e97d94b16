import type { Refusal } from "../protocol/problems";
import type { GameUpdate } from "../protocol/responses";
import { HEARTBEAT } from "../protocol/streams";
import { PROBE, PROBE_MS, type Probing, SUBSCRIPTION_HEADER, type Subscription } from "../rpc/room";
import type { Context } from "./context";
import { inRoom } from "./rooms";

const MOST_TRIES = 5;

/** A socket to the game's room. All three transports are this one socket, so they can't differ. */
export async function subscribe(
  c: Context,
  request: Omit<Subscription, "caller">,
): Promise<WebSocket> {
  const subscription: Subscription = { caller: c.get("caller"), ...request };
  const headers = { Upgrade: "websocket", [SUBSCRIPTION_HEADER]: JSON.stringify(subscription) };
  return inRoom<WebSocket>(c, async (room) => {
    for (let tries = 1; ; tries++) {
      const response = await room.fetch("https://room/", { headers });
      if (response.webSocket) return response.webSocket;
      const refusal = await response.json<Refusal | Probing>();
      if (!("isProbing" in refusal) || tries === MOST_TRIES) return refusal;
      await scheduler.wait(1.2 * PROBE_MS);
    }
  });
}

export interface Relay {
  /** `json` is the update as it was serialized, for passing on. */
  onUpdate?(update: GameUpdate, json: string): void;
  onProbe?(): void;
  onClose(code: number, reason: string): void;
}

/** Listens to a room's socket here in the Worker, where waiting is free. */
export function relay(socket: WebSocket, { onUpdate, onProbe, onClose }: Relay): void {
  socket.addEventListener("message", ({ data }) => {
    if (data === PROBE) onProbe?.();
    else if (typeof data === "string" && data !== HEARTBEAT.pong)
      onUpdate?.(JSON.parse(data), data);
  });
  socket.addEventListener("close", ({ code, reason }) => onClose(code, reason));
  socket.addEventListener("error", () => onClose(1006, ""));
  socket.accept();
  // The runtime takes 10 s to finish closing a socket on which it has never heard anything.
  socket.send(HEARTBEAT.ping);
}

export function hangUp(socket: WebSocket): void {
  if (socket.readyState === WebSocket.OPEN) socket.close(1000);
}
