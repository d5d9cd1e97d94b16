import { DurableObject } from "cloudflare:workers";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { GameId } from "../protocol/ids";
import type { Call } from "../protocol/operations";
import { isRefusal, type Refusal, refuse, refuseFields } from "../protocol/problems";
import { admit, type Command, deadlineOf, decide, lapse } from "../rules/decide";
import { seededDice } from "../rules/dice";
import type { Fact } from "../rules/facts";
import { isPresent, type Seat } from "../rules/state";
import type { Circumstances } from "../rules/table";
import { answerCommand, answerQuery, type Query } from "../rules/view/answers";
import type { Vantage } from "../rules/view/game";
import { Alarm } from "./alarm";
import type { Env } from "./env";
import { FORMAT, storedFormat } from "./format";
import type { Caller, Newcomer, Reply, Writer } from "./messages";
import { StoredGame } from "./stored-game";

/**
 * The Durable Object in which one game lives. It knows no rule. Its methods never await, so each
 * request is decided, committed and answered before the next begins; and the platform's output gate
 * holds the answer until the commit is durable.
 */
export class GameRoom extends DurableObject<Env> {
  readonly #alarm = new Alarm(this.ctx.storage);
  /** A cache of storage, which vanishes whenever the room hibernates. */
  #game: StoredGame | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.recall());
  }

  create(host: Newcomer, gameId: GameId, call: Call<"createGame">): Reply {
    const game = this.#open();
    // The id comes from the key, so a game that is already here is this request's, or its key's.
    if (!isRefusal(game)) return this.#replay(game, host) ?? refuse("idempotency_key_reused");
    if (game.refused !== "game_not_found") return game;

    const secretSeed = bytesToHex(randomBytes(32));
    const outcome = admit(null, { ...call, gameId, secretSeed }, circumstances());
    if (isRefusal(outcome)) return outcome;
    this.#game = StoredGame.create(this.ctx.storage, outcome, host, outcome.seat);
    this.#committed(this.#game);
    return this.#answer(this.#game, outcome.facts, outcome.seat, host, false);
  }

  join(newcomer: Newcomer, call: Call<"joinGame">): Reply {
    const game = this.#open();
    if (isRefusal(game)) return game;
    const replay = this.#replay(game, newcomer);
    if (replay) return replay;

    const outcome = admit(game.state, call, circumstances());
    if (isRefusal(outcome)) return outcome;
    game.seat(outcome, newcomer, outcome.seat);
    this.#committed(game);
    return this.#answer(game, outcome.facts, outcome.seat, newcomer, false);
  }

  act(writer: Writer, command: Command): Reply {
    const game = this.#open();
    if (isRefusal(game)) return game;
    // Before the seat is checked, so that a retry of leaving still succeeds.
    const replay = this.#replay(game, writer);
    if (replay) return replay;
    const seat = identify(game, writer) ?? refuse("unauthorized");
    if (isRefusal(seat)) return seat;

    const outcome = decide(game.state, seat, command, circumstances());
    if (isRefusal(outcome)) return outcome;
    game.append(outcome, writer.receipt);
    this.#committed(game);
    return this.#answer(game, outcome.facts, seat, writer, false);
  }

  read(caller: Caller, query: Query): Reply {
    const game = this.#open();
    if (isRefusal(game)) return game;
    const seat = identify(game, caller);
    if (isRefusal(seat)) return seat;
    const badCursor = "after" in query && checkCursor(game, query.after);
    if (badCursor) return badCursor;

    const vantage = this.#vantage(game, seat, caller);
    const body = answerQuery(game.state, game.history.bind(game), query, vantage);
    return isRefusal(body) ? body : { json: JSON.stringify(body), isReplay: false };
  }

  override alarm(): void {
    this.#alarm.forget();
    const game = this.#open();
    if (!isRefusal(game)) this.#setAlarm(game);
  }

  /** The game, after whatever is overdue: an alarm can be late, and no request may beat it. */
  #open(): StoredGame | Refusal {
    if (!this.#game) {
      const format = storedFormat(this.ctx.storage.sql);
      if (format === null) return refuse("game_not_found");
      if (format !== FORMAT) return refuse("unavailable", NEWER_FORMAT);
      this.#game = StoredGame.load(this.ctx.storage);
    }
    const game = this.#game;
    const overdue = lapse(game.state, circumstances());
    if (overdue) {
      game.append(overdue, null);
      this.#committed(game);
    }
    return game;
  }

  #committed(game: StoredGame): void {
    this.#setAlarm(game);
  }

  #setAlarm(game: StoredGame): void {
    const deadline = deadlineOf(game.state);
    if (deadline !== null) this.#alarm.ringBy(deadline, Date.now());
  }

  #replay(game: StoredGame, writer: Writer): Reply | undefined {
    const seat = writer.tokenHash !== null && game.seatOf(writer.tokenHash);
    const first = writer.receipt && game.recall(writer.receipt.key);
    if (!seat || !first) return undefined;
    if (first.request !== writer.receipt?.request) return refuse("idempotency_key_reused");
    return this.#answer(game, first.facts, seat, writer, true);
  }

  #answer(game: StoredGame, facts: Fact[], seat: Seat, caller: Caller, isReplay: boolean): Reply {
    const body = answerCommand(game.state, facts, this.#vantage(game, seat, caller));
    return { json: JSON.stringify(body), isReplay, playerId: seat.playerId };
  }

  #vantage({ state }: StoredGame, seat: Seat | null, { origin }: Caller): Vantage {
    const expiresAt = Date.parse(state.lastActedAt) + Number(this.env.RETENTION_SECONDS) * 1000;
    return { seat, mediaBase: `${origin}/v1/games/${state.id}/media/`, now: Date.now(), expiresAt };
  }
}

const NEWER_FORMAT = "A newer version of the server stored this game. Retry once that one is back.";

function circumstances(): Circumstances {
  return { now: Date.now(), dice: seededDice };
}

/** Null for a spectator. A wrong token is never taken for one. */
function identify(game: StoredGame, { tokenHash }: Caller): Seat | null | Refusal {
  if (tokenHash === null) return null;
  const seat = game.seatOf(tokenHash);
  if (!seat) return refuse("unauthorized");
  return isPresent(game.state, seat) ? seat : refuse("seat_removed");
}

/** A cursor from the future belongs to another game, and would silently skip this one's events. */
function checkCursor({ state }: StoredGame, after = 0): Refusal | undefined {
  if (after <= state.version) return undefined;
  const detail = `The game has only ${state.version} events. Use a \`seq\` that it gave you.`;
  return refuseFields({ in: "query", pointer: "/after", code: "too_big", detail });
}
