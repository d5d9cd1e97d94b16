import { DurableObject } from "cloudflare:workers";
import { configOf } from "../platform/config";
import type { Env } from "../platform/env";
import { log } from "../platform/logging";
import { countWrite } from "../platform/write-limit";
import type { Game } from "../protocol/game";
import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type * as Rpc from "../rpc/room";
import { SUBSCRIPTION_HEADER } from "../rpc/room";
import type { Part, PartQuery, Quiet, WebhookSeat } from "../rpc/webhook-parts";
import { botMoveTimeOf } from "../rules/bots";
import { admit, deadlineOf, decide, lapse } from "../rules/decide";
import type { Fact } from "../rules/facts";
import { planRematch } from "../rules/rematch";
import type { State } from "../rules/state";
import type { Moment } from "../rules/view/game";
import { whyBadCursor } from "../rules/view/queries";
import { playBots } from "./bots";
import { decisionContext, drawSecret } from "./context";
import { Counter } from "./counter";
import { expiryOf } from "./expiry";
import { Listing } from "./outboxes/listing";
import { WebhookOutbox } from "./outboxes/webhook-outbox";
import { authorizeWebhook } from "./outboxes/webhook-parts";
import { backlogOf, Reads } from "./reads";
import { type DueTimes, Schedule } from "./schedule";
import { findEarlierSeat, whyNoMoreCodes } from "./seats/admission";
import { decideRecovery } from "./seats/recovery";
import { type Change, StoredGame } from "./storage/stored-game";
import { closeSocket, isOpen, listenerOn } from "./streams/listener";
import { Presence } from "./streams/presence";
import { answerTo, readMessage, refusalTo } from "./streams/socket-actions";
import { Sockets } from "./streams/sockets";
import { Update } from "./update";
import { checkUpload, isInUse, whyNotAttach, writePart } from "./uploads";

/**
 * The Durable Object in which one game lives. Start at `execute`, and see docs/durable-objects.md.
 *
 * Nothing is awaited once the game has been read, so each request is decided, committed and
 * broadcast before the next begins. The platform's output gate holds every response and message
 * until the commit is durable.
 */
export class GameRoom extends DurableObject<Env> {
  readonly #schedule = new Schedule(this.ctx);
  readonly #sockets = new Sockets(this.ctx, this.env);
  readonly #presence = new Presence(this.ctx, () => this.#announcePresence());
  readonly #listing = new Listing(this.ctx.storage, this.env);
  readonly #reads = new Reads();
  readonly #outbox = new WebhookOutbox(this.ctx.storage, this.env);
  readonly #wrongCodes = new Counter(60);
  /** A cache of storage. It is lost whenever the object hibernates or is evicted. */
  #game: StoredGame | null = null;

  /** A seat's write: authenticated, then replayed or decided, then committed. */
  execute(writer: Rpc.Writer, command: Rpc.Command): Rpc.Reply | Refusal {
    return this.#withGame((game) => {
      const seat = game.seats.find(writer.tokenHash);
      if (isRefusal(seat)) return seat;

      // A replay comes before the rules, so even a player who has left can repeat their leaving.
      const replayed = game.findReplay(writer.receipt);
      if (isRefusal(replayed)) return replayed;
      if (replayed) return this.#update(game, replayed).reply(seat, writer, command, true);

      const outcome = decide(game.state, seat, command, decisionContext());
      if (isRefusal(outcome)) return outcome;
      const update = this.#commit(game, { ...outcome, receipt: writer.receipt });
      return update.reply(seat, writer, command, false);
    });
  }

  /** The one way that a game changes: it is stored, then scheduled, then broadcast. */
  #commit(existing: StoredGame | null, change: Change): Update {
    if (existing && change.facts.length === 0) return this.#update(existing, []);
    existing?.commit(change);
    const game = existing ?? StoredGame.create(this.ctx.storage, change);
    this.#game = game;
    // The old token's sockets must not hear even this.
    if (change.grant?.recovery) this.#sockets.closeSeat(change.grant.seat, "token_replaced");
    this.#scheduleTasks(game);
    const update = this.#update(game, change.facts);
    this.#sockets.broadcast(update);
    this.#outbox.notifySoon(game);
    return update;
  }

  /** The game, if there is one, once anything overdue is done. So no request beats a late alarm. */
  #open({ isAlarm = false } = {}): StoredGame | null {
    const game = this.#game ?? this.#load(isAlarm);
    if (!game) return null;
    const overdue = lapse(game.state, decisionContext());
    if (overdue) this.#commit(game, overdue);
    if (Date.now() >= this.#expiryOf(game.state)) this.#delete();
    return this.#game;
  }

  override alarm(): void {
    this.#schedule.clear();
    try {
      const game = this.#open({ isAlarm: true });
      if (game) this.#outbox.check(game);
      const moves = game && playBots(game.state, game, decisionContext());
      if (moves) this.#commit(game, moves);
      else if (game) this.#scheduleTasks(game);
      this.#schedule.forgetFailures();
    } catch (error) {
      // Left to itself, the platform would give up after six tries, and the game would freeze.
      log({ event: "alarm_failed", gameId: this.#game?.state.id }, error);
      if (this.#game) this.#schedule.retryOverdue(this.#dueTimes(this.#game));
      else this.#schedule.retryLoading();
    }
  }

  // Writes that give out a token, or take the game away.

  /** Gives a newcomer a seat, and opens the game first if that is what they came for. */
  admit(newcomer: Rpc.Newcomer, gameId: GameId, arrival: Rpc.Arrival): Rpc.Admission | Refusal {
    const game = this.#open();
    const earlier = game && findEarlierSeat(game, newcomer, arrival);
    if (isRefusal(earlier)) return earlier;
    if (earlier) {
      const update = this.#update(game, earlier.facts).viewFor(earlier.seat, newcomer);
      return { playerId: earlier.seat.playerId, update, isReplay: true };
    }

    const outcome =
      whyNoMoreCodes(this.#wrongCodes, newcomer, arrival) ??
      admit(game?.state ?? { gameId, secretSeed: drawSecret() }, arrival, decisionContext());
    if (isRefusal(outcome)) {
      const isWrongCode = outcome.refused === "join_code_required" && "joinCode" in arrival;
      if (isWrongCode) this.#wrongCodes.add(newcomer.network, 1);
      return outcome;
    }
    const { seat } = outcome;
    const { tokenHash, receipt } = newcomer;
    const update = this.#commit(game, { ...outcome, receipt, grant: { tokenHash, seat } });
    return { playerId: seat.playerId, update: update.viewFor(seat, newcomer), isReplay: false };
  }

  /** The first step of a rematch. It commits nothing. */
  planRematch(writer: Rpc.Writer): Rpc.RematchPlan | Refusal {
    return this.#withGame((game) => {
      const seat = game.seats.authenticate(writer.tokenHash, game.state);
      if (isRefusal(seat)) return seat;
      const replayed = game.findReplay(writer.receipt);
      return isRefusal(replayed) ? replayed : planRematch(game.state, seat);
    });
  }

  recoverSeat(writer: Rpc.Writer, replacement: Rpc.Replacement): Rpc.Recovered | Refusal {
    return this.#withGame((game) => {
      const step = decideRecovery(game, writer, replacement, this.#presence);
      if (isRefusal(step)) return step;
      const { seat, change, facts, ...result } = step;
      const update = change ? this.#commit(game, change) : this.#update(game, facts);
      return { ...result, update: update.viewFor(seat, writer), isReplay: !change };
    });
  }

  deleteGame(writer: Rpc.Writer): Refusal | null {
    const allowed = this.execute(writer, { type: "deleteGame" });
    if (isRefusal(allowed)) return allowed;
    this.#delete();
    return null;
  }

  // Reads.

  query(caller: Rpc.Caller, query: Rpc.Query): Rpc.Reply | Refusal {
    return this.#withGame((game) => this.#reads.query(game, caller, query, this.#moment(game)));
  }

  view(caller: Rpc.Caller): Game | Refusal {
    return this.#withGame((game) => this.#reads.view(game, caller, this.#moment(game)));
  }

  listPage(caller: Rpc.Caller, query: Rpc.ListQuery): Rpc.ListPage | Refusal {
    return this.#withGame((game) => this.#reads.listPage(game, caller, query));
  }

  recordSummary(caller: Rpc.Caller): Rpc.RecordSummary | Refusal {
    return this.#withGame((game) => this.#reads.recordSummary(game, caller));
  }

  // Webhooks. `GameWebhooks` keeps them, and reads from here what it delivers.

  authorizeWebhook(writer: Rpc.Writer): WebhookSeat | Refusal {
    return this.#withGame((game) => authorizeWebhook(game, writer));
  }

  readOutbox(query: PartQuery): Part | Quiet | Refusal {
    return this.#withGame((game) => this.#outbox.read(game, query, this.#moment(game)));
  }

  // Files. They come and go in parts, so that other requests can run in between.

  checkUpload(writer: Rpc.Writer, upload: Rpc.Upload): "new" | "repeat" | Refusal {
    return this.#withGame((game) => checkUpload(game, writer, upload, configOf(this.env)));
  }

  writePart(writer: Rpc.Writer, upload: Rpc.Upload, part: Rpc.MediaPart): boolean | Refusal {
    return this.#withGame((game) => writePart(game, writer, upload, part, configOf(this.env)));
  }

  /** Commits a file whose parts have all been written, or else deletes them. */
  finishUpload(writer: Rpc.Writer, upload: Rpc.Upload): Rpc.Reply | Refusal {
    return this.#withGame((game) => {
      const reply =
        whyNotAttach(game, writer, upload, configOf(this.env)) ?? this.execute(writer, upload);
      if (!isInUse(game, upload.mediaId)) game.files.delete([upload.mediaId]);
      return reply;
    });
  }

  fileSize(mediaId: string): number | Refusal {
    return this.#withGame((game) =>
      isInUse(game, mediaId) ? game.files.sizeOf(mediaId) : refuse("media_not_found"),
    );
  }

  readPart(mediaId: string, index: number): ArrayBuffer | Refusal {
    return this.#withGame((game) => game.files.read(mediaId, index) ?? refuse("media_not_found"));
  }

  // Sockets.

  /** Opens a socket. Nothing is awaited between reading the backlog and accepting, so no event is missed. */
  override fetch(request: Request): Response {
    const subscription = JSON.parse(request.headers.get(SUBSCRIPTION_HEADER) ?? "");
    const webSocket = this.#withGame((game) => this.#subscribe(game, subscription));
    if (isRefusal(webSocket)) return Response.json(webSocket, { status: 400 });
    return new Response(null, { status: 101, webSocket });
  }

  /** An action over a socket. Its one await comes before the game is read, and `execute` does the rest. */
  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const listener = listenerOn(socket);
    if (!listener?.actor || !isOpen(socket)) return closeSocket(socket, "receive_only");
    const { actor } = listener;
    const message = readMessage(data);
    if (typeof message === "string") return closeSocket(socket, message);

    const tooFast = await countWrite(this.env, actor.tokenHash);
    if (!isOpen(socket)) return;
    this.#sockets.answer(socket, listener, () =>
      tooFast
        ? refusalTo(message.id, actor.gameId, tooFast)
        : answerTo(message, actor, (writer, command) => this.execute(writer, command)),
    );
    if (tooFast) closeSocket(socket, "too_fast");
  }

  /** The runtime doesn't answer a hibernatable socket's close. Its code may be one that we can't send. */
  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
    const playerId = listenerOn(socket)?.seat?.playerId;
    const game = playerId && this.#open();
    if (!game) return;
    this.#presence.note(game.state, playerId, false);
    if (this.#sockets.wantPresence) this.#presence.announceSoon();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  #subscribe(game: StoredGame, subscription: Rpc.Subscription): WebSocket | Refusal {
    const { caller, after, transport, presence, isActing } = subscription;
    return this.#reads.run(game, caller, after, (reader) => {
      const { tokenHash, origin } = caller;
      const actor =
        isActing && tokenHash ? { gameId: game.state.id, tokenHash, origin } : undefined;
      const listener = { ...reader, transport, actor, since: Date.now(), sent: 0 };
      const refusal =
        whyBadCursor(game.state, after) ?? this.#sockets.makePlace(listener, caller.network);
      if (refusal) return refusal;

      if (reader.seat?.playerId) this.#presence.note(game.state, reader.seat.playerId, true);
      const moment = this.#moment(game);
      const toldIds = presence ? moment.connectedIds : undefined;
      const isWaiting = transport === "poll" && after === game.state.version;
      const backlog = isWaiting ? null : backlogOf(game, after, moment);
      const socket = this.#sockets.accept({ ...listener, toldIds }, backlog, caller.network);
      if (this.#sockets.wantPresence) this.#presence.announceSoon();
      // A deserted lobby is listed again when someone comes back to it.
      if (game.state.phase === "lobby" && game.state.settings.listed) this.#scheduleTasks(game);
      return socket;
    });
  }

  #announcePresence(): void {
    if (this.#game) this.#sockets.announcePresence(this.#update(this.#game, []));
  }

  // The game's life in memory.

  #withGame<Result>(use: (game: StoredGame) => Result): Result | Refusal {
    const game = this.#open();
    return game ? use(game) : refuse("game_not_found");
  }

  #load(isAlarm: boolean): StoredGame | null {
    const game = StoredGame.load(this.ctx.storage);
    const due = game && this.#dueTimes(game);
    // The alarm may have been lost. One that is ringing sets itself again when it has done.
    if (due && !isAlarm) this.#schedule.set(due);
    this.#game = game;
    return game;
  }

  #delete(): void {
    this.#listing.withdraw();
    this.#outbox.erase(this.#game);
    // This drops the tables and the alarm, but leaves this instance running. It must begin now,
    // not in the callback, because `admit` may go straight on to open a new game here.
    const deleted = this.ctx.storage.deleteAll();
    void this.ctx.blockConcurrencyWhile(() => deleted);
    this.#game = null;
    this.#schedule.clear();
    this.#sockets.closeAll("game_expired");
  }

  #scheduleTasks(game: StoredGame): void {
    this.#listing.update(game.state, () => this.#presence.isAttended);
    this.#schedule.set(this.#dueTimes(game));
  }

  #dueTimes(game: StoredGame): DueTimes {
    const { state } = game;
    return {
      deadline: deadlineOf(state),
      botMove: botMoveTimeOf(state),
      listing: this.#listing.dueAt,
      outbox: this.#outbox.dueTime(game),
      expiry: this.#expiryOf(state),
    };
  }

  #expiryOf(state: State): number {
    return expiryOf(state, configOf(this.env));
  }

  #update(game: StoredGame, facts: Fact[]): Update {
    return new Update(game.state, facts, this.#moment(game));
  }

  #moment({ state }: StoredGame): Moment {
    return {
      serverTime: new Date(Date.now()).toISOString(),
      expiresAt: new Date(this.#expiryOf(state)).toISOString(),
      connectedIds: this.#presence.connectedIds(state),
    };
  }
}
