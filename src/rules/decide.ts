import type { LegalAction } from "../protocol/game";
import type { Call } from "../protocol/operations";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { Action } from "./action";
import { playOn } from "./flow";
import { judgeGuess, makeGuess } from "./guesses";
import { askLetter } from "./letters";
import { closeWindow, throwLightning } from "./lightning";
import { type Founding, openLobby, startGame, takeSeat } from "./lobby";
import { rollDie, spendGems } from "./moving";
import { answerQuestion, askQuestion, rejectQuestion } from "./questions";
import { addSculpture, finishSculpting, removeSculpture } from "./sculpting";
import type { Seat, State } from "./state";
import { type Circumstances, type Outcome, Table } from "./table";
import { passAction } from "./turns";

const ACTIONS = {
  startGame,
  addSculpture,
  removeSculpture,
  finishSculpting,
  rollDie,
  spendGems,
  askQuestion,
  answerQuestion,
  rejectQuestion,
  askLetter,
  makeGuess,
  judgeGuess,
  passAction,
  throwLightning,
};

/** What a seat asks for. */
export type Command = Parameters<(typeof ACTIONS)[keyof typeof ACTIONS]["take"]>[1];

/** What someone without a seat asks for. */
export type Arrival = ({ type: "createGame" } & Founding) | Call<"joinGame">;

export function decide(
  state: State,
  seat: Seat,
  command: Command,
  circumstances: Circumstances,
): Outcome | Refusal {
  const action: Action<Command> = ACTIONS[command.type];
  if (action.isDecision && isStale(state, command)) return refuse("stale_decision");
  const offer = action.offer(state, seat);
  if (isRefusal(offer)) return offer;

  const table = new Table(state, circumstances, "request");
  table.isDecided = action.isDecision ?? false;
  const refusal = action.take(table, command, seat, offer);
  if (refusal) return refusal;
  playOn(table);
  return table.outcome;
}

/** Opens a game, which has no state yet, or lets someone into one. */
export function admit(
  state: State | null,
  arrival: Arrival,
  circumstances: Circumstances,
): (Outcome & { seat: Seat }) | Refusal {
  const table = new Table(state, circumstances, "request");
  const seat =
    arrival.type === "createGame"
      ? openLobby(table, arrival)
      : takeSeat(table, arrival.name, arrival.color);
  if (isRefusal(seat)) return seat;
  playOn(table);
  return { ...table.outcome, seat };
}

/** When the table next acts by itself, in milliseconds since the epoch. */
export function deadlineOf({ waiting }: State): number | null {
  return waiting?.deadline ? Date.parse(waiting.deadline) : null;
}

/** What the table does by itself, if its deadline has passed. The next one counts from now. */
export function lapse(state: State, circumstances: Circumstances): Outcome | null {
  const deadline = deadlineOf(state);
  if (deadline === null || circumstances.now < deadline) return null;
  const table = new Table(state, circumstances, "clock");
  table.isDecided = true;
  closeWindow(table);
  playOn(table);
  return table.outcome;
}

const ACTION_IDS = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[];

export function legalActions(state: State, seat: Seat): LegalAction[] {
  const legal: LegalAction[] = [];
  for (const operationId of ACTION_IDS) {
    const offer = ACTIONS[operationId].offer(state, seat);
    if (!isRefusal(offer)) legal.push({ operationId, ...offer });
  }
  return legal;
}

function isStale({ phase, waiting }: State, command: Command): boolean {
  const waitingId = "waitingId" in command ? command.waitingId : undefined;
  return phase === "playing" && waitingId !== undefined && waitingId !== waiting?.id;
}
