/** What the room knows about each of its sockets. */

import type { GameId, PlayerId } from "../../protocol/ids";
import { CLOSE, type CloseReason, HEARTBEAT } from "../../protocol/streams";
import type { Subscription } from "../../rpc/room";
import { type Seat, seatKey } from "../../rules/state";
import type { Reader } from "../../rules/view/game";

/** Who is on the other end. It is the socket's attachment, so it outlives hibernation. */
export interface Listener extends Reader {
  readonly transport: Subscription["transport"];
  readonly isMine?: boolean;
  readonly since: number;
  /** About how many bytes it has been sent. */
  sent: number;
  /** If it asked for presence, the `connectedIds` that it was last told. */
  toldIds?: PlayerId[];
  /** Only a seat's socket on `barbarossa.v2` has one. */
  readonly actor?: Actor;
}

/** What a request would have brought, for the actions that come over a socket. */
export interface Actor {
  readonly gameId: GameId;
  readonly tokenHash: string;
  readonly origin: string;
  readonly network?: string;
}

/** Saves deserializing each attachment at each action. */
const listeners = new WeakMap<WebSocket, Listener>();

export function attach(socket: WebSocket, listener: Listener): void {
  socket.serializeAttachment(listener);
  listeners.set(socket, listener);
}

/** Null for a socket that an earlier release accepted. It must reconnect. */
export function listenerOn(socket: WebSocket): Listener | null {
  const listener: Listener | null = listeners.get(socket) ?? socket.deserializeAttachment();
  if (!listener?.transport) return null;
  listeners.set(socket, listener);
  return listener;
}

/** Streams and polls have their own places, for each seat and for the spectators. */
export function placesOf(seat: Seat | null, transport: Listener["transport"]): string {
  const holder = seat ? seatKey(seat.playerId) : "spectator";
  return transport === "poll" ? `${holder} poll` : holder;
}

/** `getWebSockets` also lists those that are closing. */
export function isOpen({ readyState }: WebSocket): boolean {
  return readyState === WebSocket.OPEN;
}

/** Three missed heartbeats. */
export const SILENCE_MS: number = 3 * HEARTBEAT.seconds * 1000;

/** When a socket counts as ended unless another heartbeat comes, although it may still look open. */
export function silentFrom(ctx: DurableObjectState, socket: WebSocket): number {
  const pingedAt = ctx.getWebSocketAutoResponseTimestamp(socket);
  return (pingedAt?.getTime() ?? listenerOn(socket)?.since ?? 0) + SILENCE_MS;
}

export function socketsOf(ctx: DurableObjectState, seat: Seat): WebSocket[] {
  return (["socket", "poll"] as const).flatMap((each) => ctx.getWebSockets(placesOf(seat, each)));
}

export function closeSocket(socket: WebSocket, reason: CloseReason): void {
  try {
    socket.close(CLOSE[reason], reason);
  } catch {
    // It has broken already, and its client will resume from its cursor.
  }
}
