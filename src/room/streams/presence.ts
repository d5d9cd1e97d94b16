import type { PlayerId } from "../../protocol/ids";
import { presentPlayers, type Seat, type State } from "../../rules/state";
import { isOpen, listenerOn, silentFrom } from "./listener";
import type { Sockets } from "./sockets";

/** A player counts as connected this long after their stream ends, so a reconnection shows nothing. */
const LINGER_MS = 2000;
/** Changes are announced at most this often. */
const ANNOUNCE_MS = 1000;
/** Stored in place of a time while a stream is open. A crash ends a stream with no event. */
const STREAMING = "streaming";

/** Who has a live stream. It is no event, and follows from the room's sockets. */
export class Presence {
  readonly #ctx: DurableObjectState;
  readonly #sockets: Sockets;
  readonly #announce: () => void;
  readonly #seenAt = new Map<PlayerId, number>();
  #isAnnouncementDue = false;

  constructor(ctx: DurableObjectState, sockets: Sockets, announce: () => void) {
    this.#sockets = sockets;
    this.#ctx = ctx;
    this.#announce = announce;
  }

  connectedIds(state: State): PlayerId[] {
    const now = Date.now();
    for (const id of this.#liveIds()) this.#seenAt.set(id, now);
    const ids = presentPlayers(state).map(({ id }) => id);
    return ids.filter((id) => now - (this.#seenAt.get(id) ?? 0) < LINGER_MS);
  }

  isStreaming(seat: Seat): boolean {
    return this.#liveSeats().some(({ playerId }) => playerId === seat.playerId);
  }

  /** Whether any seat has a live stream, if only a host who doesn't play. */
  get isAttended(): boolean {
    return this.#liveSeats().length > 0;
  }

  /** A spectator's leaving needs no game, so it is opened only for a player's. */
  noteClosed(socket: WebSocket, open: () => State | undefined): void {
    const playerId = listenerOn(socket)?.seat?.playerId;
    const state = playerId && open();
    if (!state) return;
    this.note(state, playerId, false);
    this.announceSoon();
  }

  /** Notes that a player's stream is opening, or has closed. */
  note(state: State, playerId: PlayerId, isOpening: boolean): void {
    this.#seenAt.set(playerId, Date.now());
    // Recovery must know how long a seat has been gone, and a room that sleeps would forget.
    if (state.settings.seatRecovery && state.phase !== "finished") {
      const isStreaming = isOpening || this.#liveIds().includes(playerId);
      const { kv } = this.#ctx.storage;
      const value = isStreaming ? STREAMING : Date.now();
      if (kv.get(keyOf(playerId)) !== value) kv.put(keyOf(playerId), value);
    }
  }

  /** When a player last had a live stream, in milliseconds since the epoch. */
  streamedAt(playerId: PlayerId): number {
    if (this.#liveIds().includes(playerId)) return Date.now();
    const { kv } = this.#ctx.storage;
    const stored = kv.get<number | typeof STREAMING>(keyOf(playerId)) ?? 0;
    if (stored !== STREAMING) return stored;
    const open = this.#ctx.getWebSockets(playerId).filter(isOpen);
    // Recovery shows a seat's secrets, so a client that never sends heartbeats is given the benefit of the doubt.
    if (open.some((socket) => !this.#ctx.getWebSocketAutoResponseTimestamp(socket)))
      return Date.now();
    // Any other that is open but not live has been silent for longer than recovery waits.
    if (open.length > 0) return 0;
    kv.put(keyOf(playerId), Date.now());
    return Date.now();
  }

  /** The timer runs only while a change is under way, so an idle room still hibernates. */
  announceSoon(): void {
    if (this.#isAnnouncementDue || !this.#sockets.wantPresence) return;
    this.#isAnnouncementDue = true;
    setTimeout(() => {
      this.#isAnnouncementDue = false;
      const liveIds = this.#liveIds();
      const isLingering = [...this.#seenAt].some(
        ([id, at]) => !liveIds.includes(id) && Date.now() - at < LINGER_MS,
      );
      this.#announce();
      if (isLingering) this.announceSoon();
    }, ANNOUNCE_MS);
  }

  #liveIds(): PlayerId[] {
    return this.#liveSeats().flatMap(({ playerId }) => playerId ?? []);
  }

  #liveSeats(): Seat[] {
    return this.#ctx.getWebSockets().flatMap((socket) => {
      const seat = listenerOn(socket)?.seat;
      return seat && isOpen(socket) && Date.now() < silentFrom(this.#ctx, socket) ? seat : [];
    });
  }
}

function keyOf(playerId: PlayerId): string {
  return `streamed ${playerId}`;
}
