import { batch, effect, signal } from "@preact/signals";
import {
  type ActionId,
  type Game,
  type GameClient,
  type GameEvent,
  type GameUpdate,
  isProblem,
  type LegalAction,
  type Player,
} from "barbarossa";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import { showProblem } from "../shared/notice";
import { client, keepSeat, tokens } from "./seats";

/** One game as this browser sees it. Its getters read signals, so components follow them. */
export class Session {
  readonly #game = signal<Game | null>(null);
  readonly #events = signal<GameEvent[]>([]);
  readonly #isConnected = signal(true);
  readonly #isBusy = signal(false);
  readonly #failure = signal<unknown>(null);
  readonly #gameId: string;
  readonly #isWatching: boolean;
  #clockSkew = 0;

  constructor(gameId: string, isWatching: boolean) {
    this.#gameId = gameId;
    this.#isWatching = isWatching;
  }

  /** The SDK, with this browser's token if it has a seat. */
  get seat(): GameClient {
    return client.game(this.#gameId, this.#isWatching ? undefined : tokens.value[this.#gameId]);
  }

  get isLoaded(): boolean {
    return this.#game.value !== null;
  }

  get game(): Game {
    if (!this.#game.value) throw new Error("The game has not loaded");
    return this.#game.value;
  }

  /** Every event so far, as this seat may see it. */
  get events(): GameEvent[] {
    return this.#events.value;
  }

  get isConnected(): boolean {
    return this.#isConnected.value;
  }

  /** Whether an action is on its way. */
  get isBusy(): boolean {
    return this.#isBusy.value;
  }

  /** Why the game can't be followed at all, or null. */
  get failure(): unknown {
    return this.#failure.value;
  }

  /** This browser's player. Undefined for a spectator, and a host who doesn't play. */
  get me(): Player | undefined {
    return this.player(this.game.you?.playerId);
  }

  player(playerId: string | null | undefined): Player | undefined {
    return this.game.players.find(({ id }) => id === playerId);
  }

  /** The server's offer of an action. No control appears without one. */
  can(operationId: ActionId): LegalAction | undefined {
    return this.game.you?.legalActions.find((action) => action.operationId === operationId);
  }

  /** The time by the server's clock, which deadlines are set by. */
  now(): number {
    return Date.now() + this.#clockSkew;
  }

  /** Sends an action. A refusal is shown in plain words, and gives undefined. */
  async act<Result>(action: (seat: GameClient, waitingId?: string) => Promise<Result>): Promise<Result | undefined> {
    this.#isBusy.value = true;
    try {
      const result = await action(this.seat, this.game.waiting?.id);
      // The answer may beat the stream, and the controls must not offer the same decision twice.
      const { game } = Object(result) as Partial<GameUpdate>;
      if (game?.id === this.game.id) this.#show(game);
      return result;
    } catch (error) {
      showProblem(error);
      return undefined;
    } finally {
      this.#isBusy.value = false;
    }
  }

  /** Follows the game, afresh whenever the seat changes. Returns the way to stop. */
  start(): () => void {
    return effect(() => {
      const stopper = new AbortController();
      void this.#follow(this.seat, stopper.signal);
      return () => stopper.abort();
    });
  }

  async #follow(seat: GameClient, signal: AbortSignal): Promise<void> {
    const onConnection = (isConnected: boolean): void => {
      this.#isConnected.value = isConnected;
    };
    let events: GameEvent[] = [];
    try {
      for await (const update of seat.follow({ signal, onConnection })) {
        events = [...events, ...update.events];
        batch(() => {
          this.#events.value = events;
          this.#show(update.game);
        });
      }
    } catch (error) {
      if (!isProblem(error, "seat_removed", "unauthorized")) {
        this.#failure.value = error;
        return;
      }
      // Without a seat, one can still watch.
      showProblem(error);
      keepSeat({ gameId: this.#gameId });
    }
  }

  #show(game: Game): void {
    if (game.version < (this.#game.peek()?.version ?? 0)) return;
    this.#clockSkew = Date.parse(game.serverTime) - Date.now();
    this.#game.value = game;
  }
}

export const SessionContext: Context<Session | null> = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("There is no game here");
  return session;
}
