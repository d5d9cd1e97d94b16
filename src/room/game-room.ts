import { DurableObject } from "cloudflare:workers";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import { admit, lapse } from "../rules/decide";
import type { Fact } from "../rules/facts";
import { isPresent } from "../rules/state";
import type { News } from "../rules/view/news";
import { Alarm } from "./alarm";
import { Audience, dismiss } from "./audience";
import { Desk } from "./desk";
import type { Env } from "./env";
import { FORMAT, storedFormat } from "./format";
import { log } from "./log";
import {
  type Arrival,
  type Caller,
  type Command,
  type Departure,
  type MediaPart,
  type Newcomer,
  type Query,
  type Reply,
  type StoredPart,
  SUBSCRIPTION_HEADER,
  type Subscription,
  type Upload,
  type Writer,
} from "./messages";
import { circumstances, type OpenGame, weigh } from "./open-game";
import { StoredGame } from "./stored-game";
import * as uploads from "./uploads";

const NEWER_FORMAT = "A newer version of the server stored this game. Retry once that one is back.";

/**
 * The Durable Object in which one game lives. It knows no rule. Its methods never await, so each
 * request is decided, committed and told before the next begins; and the platform's output gate
 * holds every answer and message until the commit is durable.
 */
export class GameRoom extends DurableObject<Env> {
  readonly #alarm = new Alarm(this.ctx.storage);
  readonly #audience = new Audience(this.ctx, Number(this.env.STREAM_SECONDS) * 1000);
  /** A cache of storage, which vanishes whenever the room hibernates. */
  #held: OpenGame | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.recall());
  }

  /** Gives someone a seat, opening the game first if that is what they came for. */
  enter(newcomer: Newcomer, gameId: GameId, arrival: Arrival): Reply {
    const found = this.#open();
    if (isRefusal(found) && found.refused !== "game_not_found") return found;
    const existing = isRefusal(found) ? null : found;
    const replay = existing?.desk.replay(newcomer);
    if (replay) return replay;

    const origin = existing?.game.state ?? { gameId, secretSeed: bytesToHex(randomBytes(32)) };
    const outcome = admit(origin, arrival, circumstances());
    if (isRefusal(outcome)) return outcome;
    const { facts, seat } = outcome;
    existing?.game.seat(outcome, newcomer, seat);
    const open =
      existing ?? this.#hold(StoredGame.create(this.ctx.storage, outcome, newcomer, seat));
    return this.#tell(open, facts).answerFor(open.desk.vantage(seat, newcomer.origin));
  }

  act(writer: Writer, command: Command): Reply {
    return this.#with((open) => {
      const replay = open.desk.replay(writer);
      if (replay) return replay;
      const weighed = weigh(open, writer, command);
      if (isRefusal(weighed)) return weighed;

      const { seat, outcome } = weighed;
      const vantage = open.desk.vantage(seat, writer.origin);
      if (outcome.facts.length === 0) return open.desk.news([]).answerFor(vantage);
      open.game.append(outcome, writer.receipt);
      return this.#tell(open, outcome.facts).answerFor(vantage);
    });
  }

  read(caller: Caller, query: Query): Reply {
    return this.#with(({ desk }) => desk.read(caller, query));
  }

  depart(writer: Writer): Departure | Refusal {
    return this.#with(({ desk }) => desk.departureOf(writer));
  }

  mayUpload(writer: Writer, upload: Upload): "new" | "repeat" | Refusal {
    return this.#with((open) => uploads.mayUpload(open, writer, upload));
  }

  stage(writer: Writer, upload: Upload, part: MediaPart): Refusal | null {
    return this.#with((open) => uploads.stage(open, writer, upload, part));
  }

  attach(writer: Writer, upload: Upload, size: number): Reply {
    const commit = (): Reply => this.act(writer, upload);
    return this.#with((open) => uploads.attach(open, writer, upload, size, commit));
  }

  mediaPart(mediaId: string, index: number): StoredPart | Refusal {
    return this.#with((open) => uploads.mediaPart(open, mediaId, index));
  }

  /** Opens a socket, which RPC can't carry. The backlog is sent in the same breath: no gap. */
  override fetch(request: Request): Response {
    const subscription: Subscription = JSON.parse(request.headers.get(SUBSCRIPTION_HEADER) ?? "");
    const socket = this.#with((open) => this.#subscribe(open, subscription));
    if (isRefusal(socket)) return Response.json(socket, { status: 400 });
    return new Response(null, { status: 101, webSocket: socket });
  }

  override webSocketMessage(socket: WebSocket): void {
    dismiss(socket, "receive_only");
  }

  /** A hibernatable socket's close isn't answered for us, and its code may be one we can't send. */
  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  override alarm(): void {
    this.#alarm.forget();
    try {
      const refusal = this.#with((open) => this.#setAlarm(open));
      if (refusal?.refused === "unavailable") this.#ringAgain();
    } catch (error) {
      // The platform would give up after six tries, and leave the game frozen.
      log({ event: "alarm_failed", gameId: this.#held?.game.state.id }, error);
      this.#ringAgain();
    }
  }

  #subscribe(open: OpenGame, { caller, after }: Subscription): WebSocket | Refusal {
    const seat = open.desk.readerOf(caller, after);
    if (isRefusal(seat)) return seat;
    const listener = { ...open.desk.vantage(seat, caller.origin), since: Date.now() };
    const greeting = open.desk.news(open.game.history(after)).updateFor(listener);
    return this.#audience.admit(listener, greeting);
  }

  #with<Result>(use: (open: OpenGame) => Result): Result | Refusal {
    const open = this.#open();
    return isRefusal(open) ? open : use(open);
  }

  /** The game, after whatever is overdue: an alarm can be late, and no request may beat it. */
  #open(): OpenGame | Refusal {
    const open = this.#held ?? this.#load();
    if (isRefusal(open)) return open;
    const present = circumstances();
    const overdue = lapse(open.game.state, present);
    if (overdue) {
      open.game.append(overdue, null);
      this.#tell(open, overdue.facts);
    }
    return present.now < open.desk.expiresAt ? open : this.#expire();
  }

  #load(): OpenGame | Refusal {
    const format = storedFormat(this.ctx.storage.sql);
    if (format === null) return refuse("game_not_found");
    if (format !== FORMAT) return refuse("unavailable", NEWER_FORMAT);
    const open = this.#hold(StoredGame.load(this.ctx.storage));
    // In case the alarm was lost. If something is due already, committing it sets the alarm.
    if (open.desk.dueAt > Date.now()) this.#setAlarm(open);
    return open;
  }

  #hold(game: StoredGame): OpenGame {
    this.#held = { game, desk: new Desk(game, Number(this.env.RETENTION_SECONDS) * 1000) };
    return this.#held;
  }

  #expire(): Refusal {
    // This drops the tables and the alarm, but leaves this instance running. It must begin now,
    // not in the callback, because `enter` may go straight on to open a new game here.
    const deleted = this.ctx.storage.deleteAll();
    void this.ctx.blockConcurrencyWhile(() => deleted);
    this.#held = null;
    this.#alarm.forget();
    this.#audience.dismissAll("game_expired");
    return refuse("game_not_found");
  }

  #tell(open: OpenGame, facts: Fact[]): News {
    this.#setAlarm(open);
    const news = open.desk.news(facts);
    this.#audience.tell(news, (seat) => isPresent(open.game.state, seat));
    return news;
  }

  #setAlarm({ desk }: OpenGame): undefined {
    this.#alarm.ringBy(desk.dueAt, Date.now());
  }

  #ringAgain(): void {
    this.#alarm.retry(this.#held?.desk.dueAt, Date.now());
  }
}
