import type { DeckEntry } from "../protocol/deck";
import type { Envelope } from "../protocol/events/event";
import { type Dice, seedOf } from "./dice";
import { evolve } from "./evolve";
import type { Fact, NewFact } from "./facts";
import { assertPhase, type Playing, type Seat, type State } from "./state";

/** All that a decision takes from the outside world. */
export interface DecisionContext {
  /** Milliseconds since the epoch. */
  readonly now: number;
  readonly dice: Dice;
  /** 32 random bytes, in hexadecimal. Unlike the seed of the dice, they are never revealed. */
  drawSecret(): string;
  /** The host's words, which are too many for the state. Only the deal reads them. */
  readDeck(): DeckEntry[];
}

/** What a command comes to: its facts, and the state that `evolve` makes of them. */
export interface Outcome {
  readonly facts: Fact[];
  readonly state: State;
  /** The host's words, if the command changed them. They are in no fact. */
  readonly deckEntries?: DeckEntry[];
}

/**
 * The game during one command. A rule records a fact and at once sees the state after it, so
 * the rules read in the order of play. The state that it began with is never touched.
 */
export class Table {
  readonly now: number;
  readonly drawSecret: () => string;
  /** Whether the decision that the table was waiting for has been made. */
  isDecided = false;
  readonly #facts: Fact[] = [];
  readonly #dice: Dice;
  readonly #readDeck: () => DeckEntry[];
  readonly #envelope: Omit<Envelope, "seq">;
  #state: State | null;
  #rolls: number;
  #deckEntries: DeckEntry[] | undefined;

  constructor(
    state: State | null,
    { now, dice, drawSecret, readDeck }: DecisionContext,
    cause: Seat | "newcomer" | "clock",
  ) {
    this.drawSecret = drawSecret;
    this.now = now;
    this.#dice = dice;
    this.#readDeck = readDeck;
    const seat = typeof cause === "string" ? null : cause;
    this.#envelope = {
      at: new Date(now).toISOString(),
      byClock: cause === "clock",
      actorId: seat?.playerId ?? null,
      ...(seat?.isOperator && { byOperator: true }),
    };
    this.#state = state;
    this.#rolls = state?.tally.rolls ?? 0;
  }

  get state(): State {
    if (!this.#state) throw new Error("The game has not been created");
    return this.#state;
  }

  get play(): Playing {
    return assertPhase(this.state, "playing");
  }

  get deckEntries(): DeckEntry[] {
    return this.#deckEntries ?? this.#readDeck();
  }

  set deckEntries(entries: DeckEntry[]) {
    this.#deckEntries = entries;
  }

  get outcome(): Outcome {
    return { facts: this.#facts, state: this.state, deckEntries: this.#deckEntries };
  }

  record(newFact: NewFact): void {
    const seq = (this.#state?.version ?? 0) + 1;
    const fact = { seq, ...this.#envelope, ...newFact };
    this.#facts.push(fact);
    this.#state = evolve(this.#state, fact);
  }

  roll(): number {
    this.#rolls += 1;
    return this.#dice(seedOf(this.state), this.#rolls);
  }
}
