import type { PlayerId } from "../../protocol/ids";
import { isRefusal } from "../../protocol/problems";
import type { Caller } from "../../rpc/caller";
import { mayGoAway } from "../../rules/away";
import { noteAway, noteBack } from "../../rules/decide";
import { isAway, isPresent, type State } from "../../rules/state";
import type { Outcome } from "../../rules/table";
import { decisionContext } from "../context";
import type { StoredGame } from "../storage/stored-game";
import { isOpen, SILENCE_MS, silentFrom, socketsOf } from "./listener";

const KEY = "awaySeconds";
/** A timer counts this much of an absence, so a connection that flaps writes nothing. */
const IN_MEMORY_MS = 30_000;
/** An alarm is seldom more than milliseconds late. */
const LATE_MS = 5000;

interface Wish {
  readonly seconds: number;
  /** Stored once they have been gone for longer than a timer counts. */
  readonly seenAt?: number;
}

type Wishes = Partial<Record<PlayerId, Wish>>;

/**
 * Counts how long each player who asked for `awaySeconds` has been gone (R34). A room that wakes to
 * find neither a socket nor a stored time has been restarted, and begins the count afresh.
 */
export class Absences {
  readonly #ctx: DurableObjectState;
  readonly #onDue: () => void;
  readonly #seenAt = new Map<PlayerId, number>();
  /** Undefined until they have been read. */
  #cached: Wishes | undefined;
  #timer: ReturnType<typeof setTimeout> | null = null;

  constructor(ctx: DurableObjectState, onDue: () => void) {
    this.#ctx = ctx;
    this.#onDue = onDue;
  }

  /** A player's latest stream decides. */
  noteWish(state: State, playerId: PlayerId, seconds: number | undefined): void {
    if (this.#wishes[playerId]?.seconds === seconds || state.phase === "finished") return;
    const others = this.#entries.filter(
      ([id]) => id !== playerId && isPresent(state, { playerId: id }),
    );
    this.#save(Object.fromEntries(seconds ? [...others, [playerId, { seconds }]] : others));
  }

  /** Notes a request, if there is one. Commits its seat's return, and the absences that are now long enough. */
  check(game: StoredGame, caller: Caller | undefined, commit: (change: Outcome) => void): void {
    const seat = caller && game.seats.find(caller.tokenHash);
    const playerId = seat && !isRefusal(seat) ? seat.playerId : null;
    const wish = playerId && this.#wishes[playerId];
    if (playerId && wish) {
      this.#seenAt.set(playerId, Date.now());
      if (wish.seenAt) this.#save({ ...this.#wishes, [playerId]: { seconds: wish.seconds } });
      if (isAway(game.state, playerId))
        commit(noteBack(game.state, playerId, decisionContext(game)));
    }
    const goneIds = this.#watched(game.state)
      .filter(([id, each]) => this.#lastSeen(id, each).at + each.seconds * 1000 <= Date.now())
      .map(([id]) => id);
    if (goneIds.length > 0) commit(noteAway(game.state, goneIds, decisionContext(game)));
  }

  get isWatching(): boolean {
    return this.#entries.length > 0;
  }

  /** Sets the timer for the counts that only memory has. Returns when the alarm must look at the others. */
  watch(state: State): number | null {
    const now = Date.now();
    let [timerAt, alarmAt] = [Infinity, Infinity];
    for (const [playerId, wish] of this.#watched(state)) {
      const { at, isInMemory } = this.#lastSeen(playerId, wish);
      const dueAt = at + wish.seconds * 1000;
      const isShort = isInMemory && now < at + IN_MEMORY_MS;
      if (isShort) timerAt = Math.min(timerAt, dueAt, at + IN_MEMORY_MS);
      else if (isInMemory) this.#save({ ...this.#wishes, [playerId]: { ...wish, seenAt: at } });
      // While the clocks stand, nobody waits, so a tab that is left open needn't keep waking the room.
      if (at > now && state.clockStoppedBy !== null) continue;
      // Behind a timer the alarm is only for a crash, and a late one is set already.
      alarmAt = Math.min(alarmAt, isShort ? dueAt + SILENCE_MS : dueAt);
    }
    clearTimeout(this.#timer);
    this.#timer = timerAt === Infinity ? null : setTimeout(this.#onDue, timerAt - now);
    return alarmAt === Infinity ? null : alarmAt;
  }

  /** For a game that has been deleted. */
  forget(): void {
    clearTimeout(this.#timer);
    this.#cached = {};
  }

  /** With a live stream this is in the future: when that stream ends, if no heartbeat comes. */
  #lastSeen(playerId: PlayerId, wish: Wish): { at: number; isInMemory: boolean } {
    const now = Date.now();
    const sockets = socketsOf(this.#ctx, { playerId }).filter(isOpen);
    const known = Math.max(wish.seenAt ?? 0, ...sockets.map((each) => silentFrom(this.#ctx, each)));
    // With nothing remembered, a stream that is no longer there has only just ended.
    if (known > now) this.#seenAt.delete(playerId);
    else if (known === 0 && !this.#seenAt.has(playerId)) this.#seenAt.set(playerId, now);
    const remembered = this.#seenAt.get(playerId) ?? 0;
    return { at: Math.max(known, remembered), isInMemory: remembered > known };
  }

  #watched(state: State): [PlayerId, Wish][] {
    return this.#entries.filter(([playerId]) => mayGoAway(state, playerId));
  }

  get #entries(): [PlayerId, Wish][] {
    return Object.entries(this.#wishes) as [PlayerId, Wish][];
  }

  get #wishes(): Wishes {
    this.#cached ??= this.#load();
    return this.#cached;
  }

  /** A count that ran out with no alarm ran out while the server was down, when nobody could come back. */
  #load(): Wishes {
    const stored = Object.entries(this.#ctx.storage.kv.get<Record<string, Wish>>(KEY) ?? {});
    return Object.fromEntries(
      stored.map(([id, { seconds, seenAt = 0 }]) => {
        const isCounting = Date.now() < seenAt + seconds * 1000 + LATE_MS;
        return [id, isCounting ? { seconds, seenAt } : { seconds }];
      }),
    );
  }

  #save(wishes: Wishes): void {
    this.#ctx.storage.kv.put(KEY, wishes);
    this.#cached = wishes;
  }
}
