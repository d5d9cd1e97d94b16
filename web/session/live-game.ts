import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Game, type GameClient, type GameEvent, isProblem } from "barbarossa";
import { language } from "../shared/language";
import { showProblem } from "../shared/notice";
import { type Mask, maskOf } from "./masking";
import { Notes } from "./notes";
import { paceOf } from "./pace";
import { client, isSeatGone, keepSeat, lastSeen, matchedGameId, tokens } from "./seats";
import { kept } from "./storage";

/** A phone that wakes may hold a dead socket, which heartbeats take a minute to find out. */
const wakings = signal(0);
addEventListener("online", () => wakings.value++);
document.addEventListener("visibilitychange", () => document.hidden || wakings.value++);

/** How long a live table waits for a page that has gone. */
const AWAY_SECONDS = 30;

/** A server that was restored from a back-up has fewer events than we have heard. */
function isRewound(error: unknown): boolean {
  if (!isProblem(error, "invalid_request")) return false;
  return !!error.problem.errors?.some(
    ({ code, pointer }) => code === "too_big" && pointer === "/after",
  );
}

/** One game as this browser sees it. Its getters read signals, so components follow them. */
export class LiveGame {
  readonly notes: Notes;
  /** The players whom this screen hides. */
  readonly hiddenIds: Signal<string[]>;
  readonly #game = signal<Game | null>(null);
  readonly #events = signal<GameEvent[]>([]);
  readonly #isConnected = signal(true);
  readonly #failure = signal<unknown>(null);
  readonly #token: ReadonlySignal<string | undefined>;
  readonly #gameId: string;
  readonly #mask = computed(() => maskOf(this.hiddenIds.value, this.#events.value));
  readonly #shownGame = computed(() => this.#mask.value(this.#game.value));
  readonly #shownEvents = computed(() => this.#mask.value(this.#events.value));
  readonly #isLive = computed(() => this.notes.value.isLive ?? false);
  /** Counts the times that the events had to be read again from the first. */
  readonly #rereadings = signal(0);
  /** The `seq` of the last withdrawal that they were read again for. */
  #withdrawnThrough = 0;
  #isRewound = false;
  #clockSkew = 0;

  constructor(gameId: string, isWatching: boolean) {
    this.#gameId = gameId;
    this.notes = new Notes(gameId, isWatching);
    this.hiddenIds = kept<string[]>(`hidden ${gameId}`, []);
    this.#token = computed(() => (isWatching ? undefined : tokens.value[gameId]));
  }

  /** The SDK, with this browser's token if it has a seat. */
  get seat(): GameClient {
    return client().game(this.#gameId, this.#token.value);
  }

  get isLoaded(): boolean {
    return this.#game.value !== null;
  }

  get game(): Game {
    if (!this.#shownGame.value) throw new Error("The game has not loaded");
    return this.#shownGame.value;
  }

  /** Every event so far, as this seat may see it. */
  get events(): GameEvent[] {
    return this.#shownEvents.value;
  }

  /** Anything else that was read from this game, as this screen shows it. */
  get mask(): Mask {
    return this.#mask.value;
  }

  get isConnected(): boolean {
    return this.#isConnected.value;
  }

  /** Why the game can't be followed at all, or null. */
  get failure(): unknown {
    return this.#failure.value;
  }

  /** The time by the server's clock, which deadlines are set by. */
  now(): number {
    return Date.now() + this.#clockSkew;
  }

  /** Follows the game, afresh whenever the seat changes. Returns the way to stop. */
  start(): () => void {
    return effect(() => {
      const { seat } = this;
      // The server tells the story, so another language means hearing it again.
      void language.value;
      void this.#rereadings.value;
      const heard: GameEvent[] = [];
      return effect(() => {
        void wakings.value;
        const awaySeconds = this.#token.value && this.#isLive.value ? AWAY_SECONDS : undefined;
        const stopper = new AbortController();
        void this.#follow(seat, heard, awaySeconds, stopper.signal);
        return () => stopper.abort();
      });
    });
  }

  async #follow(
    seat: GameClient,
    heard: GameEvent[],
    awaySeconds: number | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const onConnection = (isConnected: boolean): void => {
      this.#isConnected.value = isConnected;
    };
    try {
      for await (const update of seat.follow({
        after: heard.length,
        signal,
        onConnection,
        presence: true,
        awaySeconds,
        narrate: language.peek(),
      })) {
        if (signal.aborted) return;
        if (heard.length > 0 && this.#forgetsWithdrawn(update.events)) return;
        heard.push(...update.events);
        // The parts of a long backlog are history, which no screen should act on.
        if (update.hasMore) continue;
        batch(() => {
          this.#events.value = [...heard];
          if (this.#isRewound) this.#rewind(update.game);
          this.show(update.game);
        });
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!isRewound(error)) return this.#stop(error);
      this.#isRewound = true;
      this.#rereadings.value++;
    }
  }

  /** After a withdrawal, the events that were heard before it still hold what was withdrawn. */
  #forgetsWithdrawn(events: GameEvent[]): boolean {
    const fresh = events
      .filter((event) => event.type === "content_withdrawn")
      .filter(({ seq }) => seq > this.#withdrawnThrough);
    if (fresh.length === 0) return false;
    this.#withdrawnThrough = Math.max(...fresh.map(({ seq }) => seq));
    // Storage has nobody's text but the player's own.
    if (fresh.some(({ playerId }) => playerId === this.notes.value.playerId))
      this.notes.write({ drafts: {} });
    this.#rereadings.value++;
    return true;
  }

  /** The `seq`s that were lost will be given out again. */
  #rewind(game: Game): void {
    const { version } = game;
    this.#isRewound = false;
    this.#withdrawnThrough = 0;
    this.#game.value = game;
    this.notes.write({
      readThrough: version,
      toldThrough: version,
      caughtUpThrough: version,
      readied: undefined,
    });
  }

  #stop(error: unknown): void {
    if (isSeatGone(error)) keepSeat({ gameId: this.#gameId });
    // Without a seat, one can still watch. An announcement then says why it was taken away.
    if (!isSeatGone(error) || isProblem(error, "game_not_found")) this.#failure.value = error;
    else if (!isProblem(error, "seat_removed") || !this.notes.value.playerId) showProblem(error);
  }

  protected show(game: Game): void {
    if (game.version < (this.#game.peek()?.version ?? 0)) return;
    this.#clockSkew = Date.parse(game.serverTime) - Date.now();
    this.#game.value = game;
    lastSeen.set(game.id, game);
    const playerId = game.you?.playerId;
    if (playerId && game.isMatched && game.phase === "lobby") matchedGameId.value = game.id;
    if (game.you && playerId !== this.notes.value.playerId)
      this.notes.write({ playerId, knowsWhyWatching: false });
    const isLive = !!playerId && paceOf(game.settings) === "live";
    if (game.you && isLive !== this.#isLive.peek()) this.notes.write({ isLive });
  }
}
