import type { Game } from "../../src/protocol/game";
import { GameId, type PlayerId } from "../../src/protocol/ids";
import type { Color } from "../../src/protocol/pieces";
import { isRefusal, type ProblemCode, type Refusal } from "../../src/protocol/problems";
import type { SettingsPatch } from "../../src/protocol/settings";
import { playBots } from "../../src/room/bots";
import { botMoveTimeOf } from "../../src/rules/bots";
import { admit, type Command, deadlineOf, decide, lapse } from "../../src/rules/decide";
import { seededDice } from "../../src/rules/dice";
import type { Fact, FactOf } from "../../src/rules/facts";
import type { State } from "../../src/rules/state";
import type { DecisionContext, Outcome } from "../../src/rules/table";
import { type Reader, viewGame } from "../../src/rules/view/game";
import { contextAt } from "./context";
import { answerOf, historyOf } from "./history";
import { deckOf } from "./languages";

/** The engine with a log, a clock and dice that the test controls. */
export class DrivenGame {
  now = Date.UTC(2030, 0, 1);
  state: State;
  readonly facts: Fact[] = [];
  /** By roll number, so that a command that is only tried uses none up. */
  readonly #script = new Map<number, number>();

  constructor(name: string | undefined, settings: SettingsPatch, arrival?) {
    const unopened = { gameId: GameId.parse("GAME"), secretSeed: "secret" };
    const opening = arrival ?? { type: "createGame", name, settings };
    this.state = this.#keep(admit(unopened, opening, this.#context));
  }

  /** Scripts the next rolls. Those after them come from the seed. */
  dice(...values: number[]): this {
    for (const [i, value] of values.entries())
      this.#script.set(this.state.tally.rolls + 1 + i, value);
    return this;
  }

  join(name: string, color?: Color): this {
    this.#keep(admit(this.state, { type: "joinGame", name, color }, this.#context));
    return this;
  }

  joinRefusal(name: string, color?: Color, joinCode?: string): ProblemCode | undefined {
    return codeOf(admit(this.state, { type: "joinGame", name, color, joinCode }, this.#context));
  }

  /** Throws if the newcomer is refused. */
  arrive(arrival): this {
    this.#keep(admit(this.state, arrival, this.#context));
    return this;
  }

  /** Throws if a command is refused. A null player is a host who doesn't play. */
  act(playerId: PlayerId | null, ...commands: Command[]): this {
    for (const command of commands) {
      this.#keep(decide(this.state, { playerId }, command, this.#context));
    }
    return this;
  }

  /** Only tries the command: the game stays as it is, even if the command is allowed. */
  refusal(playerId: PlayerId | null, command: Command): ProblemCode | undefined {
    return codeOf(decide(this.state, { playerId }, command, this.#context));
  }

  /** Lets time pass, and the table act if its deadline has come. */
  wait(ms: number): this {
    this.now += ms;
    const outcome = lapse(this.state, this.#context);
    if (outcome) this.#keep(outcome);
    return this;
  }

  runOut(): this {
    const deadline = deadlineOf(this.state);
    if (deadline === null) throw new Error("The table has no deadline");
    return this.wait(deadline - this.now);
  }

  /** Lets the bots think and move, as the room's alarm would, until none has a move. */
  letBotsPlay(history = historyOf(this.facts)): this {
    for (let at = botMoveTimeOf(this.state); at !== null; at = botMoveTimeOf(this.state)) {
      this.now = Math.max(this.now, at);
      this.#keep(playBots(this.state, history, deckOf(this.state), this.#context));
    }
    return this;
  }

  /** With no player, as a spectator sees it. */
  view(playerId?: PlayerId): Game {
    const time = new Date(this.now).toISOString();
    const moment = { serverTime: time, expiresAt: time, connectedIds: [] };
    return viewGame(this.state, this.#reader(playerId), moment);
  }

  /** What a viewer is told of the events from a `seq` on. */
  story(after = 0, playerId?: PlayerId, narrate = "en") {
    const reader = { ...this.#reader(playerId), narrate };
    const { events } = answerOf(this.state, this.facts, { type: "listEvents", after }, reader);
    return events.flatMap(({ text, isPrivate }) =>
      text ? `${isPrivate ? "(private) " : ""}${text}` : [],
    );
  }

  read(type, playerId?: PlayerId) {
    return answerOf(this.state, this.facts, { type }, this.#reader(playerId));
  }

  clues(playerId?: PlayerId) {
    const [questions, letters, guesses] = ["listQuestions", "listLetters", "listGuesses"].map(
      (type) => this.read(type, playerId).items,
    );
    return { questions, letters, guesses };
  }

  factsOf<Type extends Fact["type"]>(type: Type): FactOf<Type>[] {
    return this.facts.filter((fact): fact is FactOf<Type> => fact.type === type);
  }

  get #context(): DecisionContext {
    return contextAt(
      this.now,
      (seed, n) => this.#script.get(n) ?? seededDice(seed, n),
      `${this.facts.length}`,
    );
  }

  #reader(playerId: PlayerId | undefined): Reader {
    const seat = playerId ? { playerId } : null;
    return { seat, origin: "", mediaBase: "/media/" };
  }

  #keep(outcome: Outcome | Refusal): State {
    if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.refused} ${outcome.detail ?? ""}`);
    this.facts.push(...outcome.facts);
    this.state = outcome.state;
    return this.state;
  }
}

function codeOf(outcome: Outcome | Refusal): ProblemCode | undefined {
  return isRefusal(outcome) ? outcome.refused : undefined;
}
