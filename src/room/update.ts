import type { PlayerId } from "../protocol/ids";
import type { GameUpdate } from "../protocol/responses";
import type { Admission, Caller, Command, Reply } from "../rpc/room";
import type { Fact } from "../rules/facts";
import type { Seat, State } from "../rules/state";
import type { Moment, Reader } from "../rules/view/game";
import { asPart, madeBy, viewUpdate } from "../rules/view/updates";
import { serialize } from "./serializing";

/** Some facts and the state after them. Each reader's view of it is built and serialized once. */
export class Update {
  readonly state: State;
  /** Whether it is a part of a backlog, and the game has moved on since. */
  readonly hasMore: boolean;
  readonly facts: Fact[];
  readonly #moment: Moment;
  readonly #built = new Map<string, { view: GameUpdate; json?: string }>();

  constructor(state: State, facts: Fact[], moment: Moment, hasMore = false) {
    this.state = state;
    this.hasMore = hasMore;
    this.facts = facts;
    this.#moment = moment;
  }

  get connectedIds(): PlayerId[] {
    return this.#moment.connectedIds;
  }

  /** A stream's message. */
  messageFor(reader: Reader): string {
    const built = this.#build(reader);
    built.json ??= serialize(built.view);
    return built.json;
  }

  viewFor(reader: Reader): GameUpdate {
    return this.#build(reader).view;
  }

  /** The response to the write that caused it. */
  reply(seat: Seat, caller: Caller, { type }: Command, isReplay: boolean): Reply {
    const reader = readerOf(this.state, seat, caller);
    const view = this.viewFor(reader);
    const made = madeBy(type, view.events);
    const body = made ? JSON.stringify({ ...view, ...made }) : this.messageFor(reader);
    return { body, version: this.state.version, isReplay };
  }

  /** The response to a newcomer, which the Worker adds their token to. */
  admission(seat: Seat, caller: Caller, isReplay: boolean): Admission {
    const update = this.viewFor(readerOf(this.state, seat, caller));
    return { playerId: seat.playerId, update, isReplay };
  }

  #build(reader: Reader): { view: GameUpdate; json?: string } {
    const key = `${reader.seat ? reader.seat.playerId : "spectator"} ${reader.narrate} ${reader.mediaBase}`;
    let built = this.#built.get(key);
    if (!built) {
      const whole = viewUpdate(this.state, this.facts, reader, this.#moment);
      const view = this.hasMore ? asPart(whole, reader) : whole;
      built = { view };
      this.#built.set(key, built);
    }
    return built;
  }
}

export function readerOf({ id }: State, seat: Seat | null, { origin, narrate }: Caller): Reader {
  // The operator sees no more than a spectator.
  return {
    seat: seat?.isOperator ? null : seat,
    origin,
    mediaBase: `${origin}/v1/games/${id}/media/`,
    narrate,
  };
}
