import { DurableObject } from "cloudflare:workers";
import { isNarrationLoaded, loadNarration } from "../narration/loading";
import { configOf } from "../platform/config";
import type { Env } from "../platform/env";
import { eraseStorage } from "../platform/erase";
import { log } from "../platform/logging";
import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type * as Rpc from "../rpc/room";
import { areBotsDue, botMoveTimeOf } from "../rules/bots";
import { deadlineOf, decide, lapse } from "../rules/decide";
import type { Fact } from "../rules/facts";
import type { Moment } from "../rules/view/game";
import { botsFor, loadBots } from "./bot-loading";
import { decisionContext } from "./context";
import { expiryOf } from "./expiry";
import { logStep, logSteps } from "./life-log";
import { Outboxes } from "./outboxes/outboxes";
import { asRequester, languageOf, Reads } from "./reads";
import { Schedule } from "./schedule";
import { Admissions } from "./seats/admissions";
import { recover } from "./seats/recovery";
import { type Change, StoredGame } from "./storage/stored-game";
import { Absences } from "./streams/absences";
import { Presence } from "./streams/presence";
import { receiveAction } from "./streams/socket-actions";
import { Sockets } from "./streams/sockets";
import { subscribe, subscriptionIn } from "./streams/subscribing";
import { Update } from "./update";
import { takeUploadStep } from "./uploads";

/**
 * The Durable Object in which one game lives. Start at `execute`, and see docs/durable-objects.md.
 *
 * Nothing is awaited once the game has been read, so each request is decided, committed and
 * broadcast before the next begins. The platform's output gate holds every response and message
 * until the commit is durable.
 */
export class GameRoom extends DurableObject<Env> implements Rpc.Awaiting<Rpc.RoomApi> {
  readonly #schedule = new Schedule(this.ctx);
  readonly #sockets = new Sockets(this.ctx, this.env);
  readonly #presence = new Presence(this.ctx, this.#sockets, () => this.#announcePresence());
  readonly #absences = new Absences(this.ctx, () => this.#open());
  readonly #outboxes = new Outboxes(this.ctx.storage, this.env, this.#presence);
  readonly #admissions = new Admissions(this.ctx.storage);
  readonly #reads = new Reads(this.#outboxes, this.#presence);
  /** A cache of storage. It is lost whenever the object hibernates or is evicted. */
  #game: StoredGame | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // Sockets outlive the isolate that had loaded their languages.
    const missing = this.#sockets.languages.filter((tag) => !isNarrationLoaded(tag));
    if (missing.length > 0)
      void ctx.blockConcurrencyWhile(() => Promise.all(missing.map(loadNarration)));
  }

  async execute(writer: Rpc.Writer, command: Rpc.Command): Promise<Rpc.Reply | Refusal> {
    await loadNarration(writer.narrate);
    return this.#execute(writer, command);
  }

  /** A seat's write: authenticated, then replayed or decided, then committed. */
  #execute(writer: Rpc.Writer, command: Rpc.Command): Rpc.Reply | Refusal {
    return this.#withGame(writer, (game) => {
      const known = game.recognize(writer);
      if (isRefusal(known)) return known;
      const { seat, replay } = known;
      // A replay comes before the rules, so even a player who has left can repeat their leaving.
      if (replay) return this.#update(game, replay).reply(seat, writer, command, true);

      const outcome = decide(game.state, seat, command, decisionContext(game));
      if (isRefusal(outcome)) return outcome;
      return this.#commit(game, { ...outcome, writer }).reply(seat, writer, command, false);
    });
  }

  #withGame<Result>(caller: Rpc.Caller, use: (game: StoredGame) => Result): Result | Refusal {
    const game = this.#open(caller);
    return game ? use(game) : refuse("game_not_found");
  }

  /** The game, if there is one, once anything overdue is done. So no request beats a late alarm. */
  #open(caller?: Rpc.Caller): StoredGame | null {
    const game = this.#game ?? this.#load();
    if (!game) return null;
    const overdue = lapse(game.state, decisionContext(game));
    if (overdue) this.#commit(game, overdue);
    if (Date.now() >= this.#expiryOf(game)) this.#delete(game);
    else if (this.#absences.isWatching) {
      this.#absences.check(game, caller, (change) => this.#commit(game, change));
      this.#scheduleTasks(game, caller);
    }
    return this.#game;
  }

  #load(): StoredGame | null {
    const game = StoredGame.load(this.ctx.storage);
    // Set the alarm again, in case it was lost.
    if (game) this.#scheduleTasks(game);
    this.#game = game;
    return game;
  }

  /** The one way that a game changes: it is stored, then scheduled, then broadcast. */
  #commit(existing: StoredGame | null, change: Change): Update {
    if (existing && change.facts.length === 0) return this.#update(existing, []);
    existing?.commit(change);
    const game = existing ?? StoredGame.create(this.ctx.storage, change);
    this.#game = game;
    this.#scheduleTasks(game, change.writer);
    const update = this.#update(game, change.facts);
    this.#sockets.broadcast(update);
    logSteps(game.state, change.facts);
    return update;
  }

  /** Sets the alarm for the next thing that the room must do by itself. */
  #scheduleTasks(game: StoredGame, caller?: Rpc.Caller): void {
    this.#outboxes.update(game, caller);
    this.#schedule.set({
      deadline: deadlineOf(game.state),
      botMove: botMoveTimeOf(game.state),
      absence: this.#absences.watch(game.state),
      outboxes: this.#outboxes.dueTime(game.state),
      expiry: this.#expiryOf(game),
    });
  }

  override async alarm(): Promise<void> {
    try {
      this.#schedule.handleAlarm(() => this.#runTasks());
      const state = this.#game?.state;
      if (!state || !areBotsDue(state, Date.now()) || botsFor(state.settings.language)) return;
      await loadBots(state.settings.language);
      this.#schedule.handleAlarm(() => this.#runTasks());
    } catch (error) {
      // Left to itself, the platform would give up after six tries, and the game would freeze.
      log({ event: "alarm_failed", gameId: this.#game?.state.id }, error);
      this.#schedule.retry(this.#game ? "task" : "loading");
    }
  }

  /** An alarm may come early, late or twice, so this checks every task. */
  #runTasks(): void {
    const game = this.#open();
    if (!game) return;
    const { state } = game;
    this.#outboxes.retry(state);
    const moves = botsFor(state.settings.language)?.(state, game, decisionContext(game));
    if (moves) this.#commit(game, moves);
    else this.#scheduleTasks(game);
  }

  // Writes that give out a token, or take the game away.

  /** Gives a newcomer a seat, and opens the game first if that is what they came for. */
  async admit(
    newcomer: Rpc.Newcomer,
    gameId: GameId,
    arrival: Rpc.Arrival,
  ): Promise<Rpc.Admission | Refusal> {
    await loadNarration(newcomer.narrate);
    const game = this.#open(newcomer);
    const earlier = game && this.#admissions.findEarlier(game, newcomer, arrival);
    if (isRefusal(earlier)) return earlier;
    if (earlier) return this.#update(game, earlier.facts).admission(earlier.seat, newcomer, true);

    const change = this.#admissions.decide(game, gameId, newcomer, arrival);
    if (isRefusal(change)) return change;
    return this.#commit(game, change).admission(change.grant.seat, newcomer, false);
  }

  async recoverSeat(
    writer: Rpc.Writer,
    replacement: Rpc.Replacement,
  ): Promise<Rpc.Recovered | Refusal> {
    await loadNarration(writer.narrate);
    return this.#withGame(writer, (game) =>
      recover(game, writer, replacement, this.#presence, this.#execute.bind(this)),
    );
  }

  deleteGame(writer: Rpc.Writer): Refusal | null {
    const allowed = this.#execute(writer, { type: "deleteGame" });
    if (isRefusal(allowed)) return allowed;
    if (this.#game) this.#delete(this.#game);
    return null;
  }

  #delete({ state }: StoredGame): void {
    this.#outboxes.close(state);
    eraseStorage(this.ctx);
    logStep("game_deleted", state);
    this.#game = null;
    this.#schedule.clear();
    this.#absences.forget();
    this.#sockets.closeAll("game_expired");
  }

  // Reads and uploads.

  async read(caller: Rpc.Caller, read: Rpc.Read): Promise<Rpc.AnswerTo<Rpc.Read> | Refusal> {
    const asker = asRequester(caller, read);
    await loadNarration(languageOf(caller, read, () => this.#open(asker)));
    return this.#withGame(asker, (game) =>
      this.#reads.answer(game, caller, read, this.#moment(game)),
    );
  }

  /** A file comes in steps, so that other requests can run in between. */
  async upload(
    writer: Rpc.Writer,
    step: Rpc.UploadStep,
  ): Promise<Rpc.AnswerTo<Rpc.UploadStep> | Refusal> {
    await loadNarration(writer.narrate);
    return this.#upload(writer, step);
  }

  #upload(writer: Rpc.Writer, step: Rpc.UploadStep): Rpc.AnswerTo<Rpc.UploadStep> | Refusal {
    return this.#withGame(writer, (game) =>
      takeUploadStep(game, writer, step, configOf(this.env), this.#execute.bind(this)),
    );
  }

  // Sockets.

  /** Opens a socket. A method can't return one, so the Worker asks by `fetch`. */
  override async fetch(request: Request): Promise<Response> {
    const subscription = subscriptionIn(request);
    const { caller, after } = subscription;
    await loadNarration(caller.narrate);
    const webSocket = this.#withGame(caller, (game) =>
      this.#reads.run(game, caller, after, (reader) => {
        const streams = {
          sockets: this.#sockets,
          presence: this.#presence,
          absences: this.#absences,
        };
        const socket = subscribe(game, reader, subscription, streams, () => this.#moment(game));
        // A deserted lobby is listed again, and a wish to go away is watched from now on.
        this.#scheduleTasks(game, caller);
        return socket;
      }),
    );
    if (isRefusal(webSocket)) return Response.json(webSocket, { status: 400 });
    return new Response(null, { status: 101, webSocket });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const room = { execute: this.#execute.bind(this), upload: this.#upload.bind(this) };
    return receiveAction(this.env, this.#sockets, socket, data, room);
  }

  /** The runtime doesn't answer a hibernatable socket's close. Its code may be one that we can't send. */
  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
    this.#presence.noteClosed(socket, () => this.#open()?.state);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  #announcePresence(): void {
    if (this.#game) this.#sockets.announcePresence(this.#update(this.#game, []));
  }

  // What a reader is shown.

  #update(game: StoredGame, facts: Fact[]): Update {
    return new Update(game.state, facts, this.#moment(game));
  }

  #moment(game: StoredGame): Moment {
    return {
      serverTime: new Date(Date.now()).toISOString(),
      expiresAt: new Date(this.#expiryOf(game)).toISOString(),
      connectedIds: this.#presence.connectedIds(game.state),
    };
  }

  #expiryOf({ state }: StoredGame): number {
    return expiryOf(state, configOf(this.env));
  }
}
