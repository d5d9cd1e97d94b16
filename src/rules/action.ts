import type { LegalAction } from "../protocol/game";
import type { PlayerId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import { isRefusal, type ProblemCode, type Refusal, refuse } from "../protocol/problems";
import type { WaitingKind } from "../protocol/waiting";
import { type InPhase, isAway, type Playing, type Seat, type State } from "./state";
import type { Table } from "./table";

/** The choices that an action leaves open, as `legalActions` shows them. */
export type Offer = Omit<LegalAction, "operationId">;

/**
 * Something that a seat can do. `legalActions` lists what `offer` allows, and `decide` calls `take`
 * only then, with that same offer to check the details against: the two can't disagree.
 */
export interface Action<Command, Who = Seat, Game = State> {
  /** The only phase in which it can be offered, if there is one. */
  readonly phase?: State["phase"];
  /** Whether it ends the table's `waiting`. */
  readonly isDecision?: boolean;
  /** Whether it is refused when its `waitingId` is out of date. */
  readonly canBeStale?: boolean;
  /** Whether it leaves clocks that stopped by themselves as they are (R25). */
  readonly leavesClocks?: boolean;
  offer(state: Game, who: Who): Offer | Refusal;
  take(table: Table, command: Command, who: Who, offer: Offer): Refusal | void;
}

type OpenPhase = "lobby" | "sculpting" | "playing";

const OUTSIDE_OF: Record<OpenPhase, ProblemCode> = {
  lobby: "game_started",
  sculpting: "not_sculpting",
  playing: "not_playing",
};

export function during<Phase extends OpenPhase>(
  phase: Phase,
  state: State,
): InPhase<Phase> | Refusal {
  if (state.phase === phase) return state as InPhase<Phase>;
  return refuse(state.phase === "finished" ? "game_finished" : OUTSIDE_OF[phase]);
}

export function isHost(state: State, seat: Seat): boolean {
  return state.hostId === seat.playerId || seat.isOperator === true;
}

/** Why a seat can't act as the host of a game that is still going, if it can't. */
export function whyNotHosting(state: State, seat: Seat): Refusal | undefined {
  if (!isHost(state, seat)) return refuse("not_host");
  return state.phase === "finished" ? refuse("game_finished") : undefined;
}

/** The lobby, for its host alone. */
export function hostedLobby(state: State, seat: Seat): InPhase<"lobby"> | Refusal {
  return isHost(state, seat) ? during("lobby", state) : refuse("not_host");
}

/** The host's changes to the settings and to the deck count toward one limit. */
export function offerLobbyEdit(state: State, seat: Seat): Offer | Refusal {
  const lobby = hostedLobby(state, seat);
  return isRefusal(lobby) ? lobby : (whyNoEdit(lobby.tally.settingsChanges) ?? {});
}

/** The lobby, for its host, or for anyone while the host is away (R34). */
export function lobbyToStart(state: State, seat: Seat): InPhase<"lobby"> | Refusal {
  return isAway(state, state.hostId) ? during("lobby", state) : hostedLobby(state, seat);
}

/** An action for players, in one phase. */
export function playerAction<Command, Phase extends OpenPhase>(
  phase: Phase,
  action: Action<Command, PlayerId, InPhase<Phase>>,
): Action<Command> {
  return {
    phase,
    offer(state, { playerId }) {
      if (playerId === null) return refuse("not_a_player");
      const game = during(phase, state);
      return isRefusal(game) ? game : action.offer(game, playerId);
    },
    take: (table, command, { playerId }, offer) =>
      playerId === null ? refuse("not_a_player") : action.take(table, command, playerId, offer),
  };
}

/** An action for the player whom the table waits for, when it waits for one of `kinds`. */
export function decision<Command>(
  kinds: WaitingKind[],
  { offer, take }: Action<Command, PlayerId, Playing>,
): Action<Command> {
  const action = playerAction<Command, "playing">("playing", {
    offer(play, playerId) {
      if (!play.waiting?.playerIds.includes(playerId)) return refuse("not_your_turn");
      return kinds.includes(play.waiting.kind) ? offer(play, playerId) : refuse("wrong_action");
    },
    take,
  });
  return { ...action, isDecision: true, canBeStale: true };
}

/** Edits don't move a game on, so without a limit one seat could run it into its limit of events. */
export function whyNoEdit(editsSoFar = 0): Refusal | undefined {
  return editsSoFar < LIMITS.edits ? undefined : refuse("edit_limit_reached");
}
