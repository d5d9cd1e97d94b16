import {
  type Game,
  type GameClient,
  type GameEvent,
  type GameUpdate,
  type Input,
  isProblem,
} from "../client/index.js";
import type { Visit } from "./api";

const HANDLE = /([0-9A-Z]{10})-([0-9a-f]{64})/;
/** Far more than happen between two turns of a seat. */
const RECENT_EVENTS = 300;
/** Hosts give up on a call after about a minute. */
const WAIT_MS = 40_000;
const LONGEST_POLL_SECONDS = 25;

/** A seat's own decisions. Declining a window isn't one, since that is done for it. */
const ACTS: GameEvent["type"][] = [
  "sculpture_added",
  "sculpting_finished",
  "die_rolled",
  "gems_spent",
  "question_asked",
  "question_answered",
  "question_rejected",
  "letter_asked",
  "guess_made",
  "guess_judged",
  "action_passed",
  "lightning_thrown",
];

export function handleOf({ gameId, token }: { gameId: string; token: string }): string {
  return `${gameId}-${token}`;
}

/** An assistant's seat, for the length of one call: the game, and what has happened since it last acted. */
export class Seat {
  readonly api: GameClient;
  readonly visit: Visit;
  readonly handle: string;
  game: Game;
  events: GameEvent[] = [];

  private constructor(visit: Visit, handle: string, api: GameClient, game: Game) {
    [this.visit, this.handle, this.api, this.game] = [visit, handle, api, game];
  }

  /** Undefined if the text holds no handle. A model may copy the whole line that gave it. */
  static async open(visit: Visit, text: string): Promise<Seat | undefined> {
    const [handle, gameId, token] = HANDLE.exec(text) ?? [];
    if (!handle || !gameId) return undefined;
    const api = visit.client(handle).game(gameId, token);
    return new Seat(visit, handle, api, await api.getGame());
  }

  get playerId(): string {
    return this.game.you?.playerId ?? "";
  }

  /** Whether the table waits for this seat to do something that it can do. */
  get hasDecision(): boolean {
    const { waiting, players } = this.game;
    if (!waiting?.playerIds.includes(this.playerId)) return false;
    return waiting.kind !== "start" || players.length >= 3;
  }

  /** Takes in the answer to a write, whose events are where the telling starts. */
  async acted(answer: Promise<GameUpdate>): Promise<void> {
    const { events, game } = await answer;
    [this.events, this.game] = [events, game];
    // A repeat is answered with its first events, and the game as it now is.
    const last = events.at(-1)?.seq ?? game.version;
    if (last < game.version && game.you) await this.#read({ after: last });
  }

  /** For a call that made no decision. No cursor is kept, so the log says when the seat last did. */
  async recall(): Promise<void> {
    this.events = [];
    await this.#read({ after: Math.max(0, this.game.version - RECENT_EVENTS) });
    const isOwn = (event: GameEvent): boolean =>
      "actorId" in event && event.actorId === this.playerId && ACTS.includes(event.type);
    this.events = this.events.slice(Math.max(0, this.events.findLastIndex(isOwn)));
  }

  /** Waits for the seat's next decision, or the end. The wait is the Worker's, so the room can sleep. */
  async wait({ stopForLightning = false } = {}): Promise<void> {
    const until = Date.now() + WAIT_MS;
    const seated = this.game.players.length;
    while (this.game.waiting && !this.visit.signal.aborted) {
      const { kind, id: waitingId } = this.game.waiting;
      const wait = Math.min(LONGEST_POLL_SECONDS, Math.floor((until - Date.now()) / 1000));
      const isInLobby = kind === "start" && this.game.you?.isHost === true;
      const isWindow = this.hasDecision && kind === "lightning_window" && !stopForLightning;
      if (
        wait <= 0 ||
        (!isWindow && this.hasDecision) ||
        (isInLobby && this.game.players.length > seated)
      )
        return;
      // The window may have closed meanwhile, which the read then shows.
      if (isWindow) await this.api.declineLightning({ waitingId }).catch(unlessConflict);
      const filter = isInLobby ? "all" : "mine";
      await this.#read({ after: this.game.version, ...(!isWindow && { wait, filter }) });
    }
  }

  async #read(query: Input<"listEvents">): Promise<void> {
    const { events, game, hasMore, nextAfter } = await this.api.listEvents({
      ...query,
      include: "game",
    });
    this.events.push(...events);
    this.game = game ?? this.game;
    if (hasMore) await this.#read({ after: nextAfter });
  }
}

function unlessConflict(error: unknown): void {
  if (!isProblem(error) || error.status !== 409) throw error;
}
