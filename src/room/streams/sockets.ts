import { configOf } from "../../platform/config";
import type { Env } from "../../platform/env";
import { log } from "../../platform/logging";
import { LIMITS } from "../../protocol/limits";
import type { Refusal } from "../../protocol/problems";
import { type CloseReason, HEARTBEAT } from "../../protocol/streams";
import { recoveredSeatIn } from "../../rules/recovery";
import { isPresent, type Seat } from "../../rules/state";
import { concerns } from "../../rules/view/concerns";
import { viewerAt } from "../../rules/view/game";
import type { Update } from "../update";
import {
  attach,
  closeSocket,
  isOpen,
  type Listener,
  listenerOn,
  placesOf,
  socketsOf,
} from "./listener";
import { freePlace, whyTooManyUnread } from "./places";

/** The count of bytes is saved this seldom, since most updates would otherwise pay for it. */
const SAVE_EVERY_BYTES = 65_536;
const PRESENCE_TAG = "presence";

/** A room's sockets. They are all hibernatable and have no timer, so an idle game costs nothing. */
export class Sockets {
  readonly #ctx: DurableObjectState;
  readonly #env: Env;
  /** The socket whose action is being committed, and why it must close once it has its answer. */
  #asking: { readonly socket: WebSocket; reason?: CloseReason } | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    this.#ctx = ctx;
    this.#env = env;
  }

  /** Frees a place for a listener, or says why there is none. */
  makePlace(listener: Listener, network = ""): Refusal | undefined {
    const unread = listener.seat ? undefined : whyTooManyUnread(this.#ctx, `from ${network}`);
    return unread ?? freePlace(this.#ctx, listener);
  }

  /** Returns the client's end of a new socket, with its backlog already on the way. */
  accept(listener: Listener, backlog: Update | null, network = ""): WebSocket {
    const { 0: client, 1: server } = new WebSocketPair();
    // It can throw, so it comes before the socket is the room's.
    attach(server, listener);
    // The runtime answers heartbeats without waking the room.
    this.#ctx.setWebSocketAutoResponse(
      new WebSocketRequestResponsePair(HEARTBEAT.ping, HEARTBEAT.pong),
    );
    this.#ctx.acceptWebSocket(server, [
      placesOf(listener.seat, listener.transport),
      `from ${network}`,
      ...(listener.toldIds ? [PRESENCE_TAG] : []),
    ]);
    // A socket can't say how much its client has read, so each part must be asked for.
    const reason = backlog && this.#send(server, listener, backlog);
    if (reason || backlog?.hasMore) closeSocket(server, "reconnect");
    return client;
  }

  /** Sends each listener their own view. A failure closes that one socket, whose client resumes. */
  broadcast(update: Update): void {
    const recovered = recoveredSeatIn(update.facts);
    // The old token's sockets must not hear even this.
    if (recovered) this.#closeSeat(recovered, "token_replaced");
    this.#sendEach(this.#ctx.getWebSockets().filter(isOpen), update);
    // A heartbeat doesn't wake the room, so a silent socket that revives must reconnect to be back.
    for (const fact of update.facts) {
      if (fact.type === "player_away") this.#closeSeat(fact, "reconnect");
    }
  }

  /** Runs an action, and sends its answer even if the action closes this socket, as leaving does. */
  answer(socket: WebSocket, listener: Listener, act: () => string): void {
    this.#asking = { socket };
    try {
      const answer = act();
      if (isOpen(socket)) this.#write(socket, listener, answer);
      const reason = this.#asking.reason ?? this.#whySpent(listener, this.#share);
      if (reason) closeSocket(socket, reason);
    } finally {
      this.#asking = null;
    }
  }

  /** Sends an update with no events to those who asked for presence, if it is news to them. */
  announcePresence(update: Update): void {
    const isBehind = (socket: WebSocket): boolean =>
      isOpen(socket) && `${listenerOn(socket)?.toldIds}` !== `${update.connectedIds}`;
    this.#sendEach(this.#ctx.getWebSockets(PRESENCE_TAG).filter(isBehind), update);
  }

  /** The languages that listeners are told the game in. */
  get languages(): string[] {
    return this.#ctx.getWebSockets().flatMap((socket) => listenerOn(socket)?.narrate ?? []);
  }

  get wantPresence(): boolean {
    return this.#ctx.getWebSockets(PRESENCE_TAG).some(isOpen);
  }

  closeAll(reason: CloseReason): void {
    for (const socket of this.#ctx.getWebSockets()) closeSocket(socket, reason);
  }

  #closeSeat(seat: Seat, reason: CloseReason): void {
    for (const socket of socketsOf(this.#ctx, seat)) closeSocket(socket, reason);
  }

  #sendEach(sockets: WebSocket[], update: Update): void {
    if (sockets.length === 0) return;
    const share = this.#share;
    for (const socket of sockets) {
      try {
        const listener = listenerOn(socket);
        const reason = listener
          ? (this.#send(socket, listener, update) ?? this.#whySpent(listener, share))
          : "reconnect";
        if (this.#asking?.socket === socket) this.#asking.reason ??= reason;
        else if (reason) closeSocket(socket, reason);
      } catch (error) {
        log({ event: "stream_failed", gameId: update.state.id }, error);
        closeSocket(socket, "reconnect");
      }
    }
  }

  /** Returns the reason to close the socket, if there is one. A seat that has gone hears this last. */
  #send(socket: WebSocket, listener: Listener, update: Update): CloseReason | undefined {
    // A poll only waits to hear that there is something to read.
    if (listener.transport === "poll") return isNewsTo(listener, update) ? "reconnect" : undefined;
    this.#write(socket, listener, update.messageFor(listener));
    if (listener.toldIds && `${listener.toldIds}` !== `${update.connectedIds}`) {
      listener.toldIds = update.connectedIds;
      attach(socket, listener);
    }
    return listener.seat && !isPresent(update.state, listener.seat) ? "seat_removed" : undefined;
  }

  #write(socket: WebSocket, listener: Listener, message: string): void {
    socket.send(message);
    const isSaveDue = (listener.sent % SAVE_EVERY_BYTES) + message.length >= SAVE_EVERY_BYTES;
    listener.sent += message.length;
    if (isSaveDue) attach(socket, listener);
  }

  /** A client must reconnect now and then, which shows that it has read what it was sent. */
  #whySpent({ sent, since }: Listener, share: number): CloseReason | undefined {
    const isOld = Date.now() - since >= configOf(this.#env).STREAM_SECONDS * 1000;
    return sent >= share || isOld ? "reconnect" : undefined;
  }

  /** How many bytes each socket may be sent. */
  get #share(): number {
    return LIMITS.streamBytes / Math.max(4, this.#ctx.getWebSockets().length);
  }
}

/** An update with no facts tells of presence, which the poll has asked for. */
function isNewsTo(listener: Listener, { facts }: Update): boolean {
  return (
    !listener.isMine ||
    facts.length === 0 ||
    facts.some((fact) => concerns(viewerAt(listener), fact))
  );
}
