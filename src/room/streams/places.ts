/** How many sockets a room holds, and which one gives way to a newcomer. */

import { LIMITS } from "../../protocol/limits";
import { type Refusal, refuse } from "../../protocol/problems";
import { PROBE, PROBE_MS, type Probing } from "../../rpc/room";
import { closeSocket, isOpen, type Listener, listenerOn, placesOf, silentFrom } from "./listener";

const PROBING: Probing = { ...refuse("too_many_streams"), isProbing: true };

const probedAt = new WeakMap<WebSocket, number>();

/** Frees a place for a new listener, or says why there is none. */
export function freePlace(
  ctx: DurableObjectState,
  { seat, transport }: Listener,
): Refusal | undefined {
  const isPoll = transport === "poll";
  const streams = ctx.getWebSockets(placesOf(seat, "socket")).filter(isOpen);
  const isFull = streams.length >= (seat ? LIMITS.streamsPerSeat : LIMITS.spectatorStreams);
  // Nothing shows that a poll's client has gone, so a poll never takes a stream's place.
  if (isFull && !(isPoll && seat)) {
    if (streams.filter(needsProbing).length > 0) return PROBING;
    const quietest = quietestOf(ctx, streams);
    const isSilent = Date.now() >= silentFrom(ctx, quietest);
    if (!seat && !isSilent) return refuse("too_many_streams");
    closeSocket(quietest, "replaced");
  }
  if (isPoll) {
    const polls = ctx.getWebSockets(placesOf(seat, "poll")).filter(isOpen);
    // Its client gets an empty page early, and asks again if it is still there.
    if (polls.length >= LIMITS.waitingPolls) closeSocket(quietestOf(ctx, polls), "reconnect");
  }
  return undefined;
}

/** A closed socket keeps its buffer until its client reads it, so one network may leave only so many. */
export function whyTooManyUnread(ctx: DurableObjectState, networkTag: string): Refusal | undefined {
  const unread = ctx.getWebSockets(networkTag).filter((socket) => !isOpen(socket));
  if (unread.length < LIMITS.unreadStreams) return undefined;
  return refuse("too_many_streams", "Your network has too many unread streams here. Close them.");
}

/** An SSE stream is known to be alive only if it has just outlived a probe. If not, it gets one. */
function needsProbing(socket: WebSocket): boolean {
  if (listenerOn(socket)?.transport !== "sse") return false;
  const age = Date.now() - (probedAt.get(socket) ?? 0);
  if (age < 3 * PROBE_MS) return age < PROBE_MS;
  probedAt.set(socket, Date.now());
  socket.send(PROBE);
  return true;
}

function quietestOf(ctx: DurableObjectState, sockets: WebSocket[]): WebSocket {
  return sockets.reduce((one, other) =>
    silentFrom(ctx, other) < silentFrom(ctx, one) ? other : one,
  );
}
