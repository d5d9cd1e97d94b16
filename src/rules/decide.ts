import type { ActionId } from "../protocol/actions";
import type { LegalAction } from "../protocol/game";
import type { PlayerId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { Action } from "./action";
import { comeBack, goAway } from "./away";
import { addBots, fillWithBots } from "./bots";
import { sendMessage } from "./chat";
import { setClock, wakeClocks } from "./clocks";
import { removeDeck, setDeck } from "./deck";
import { playOn } from "./flow";
import { judgeGuess, makeGuess } from "./guesses";
import { releaseTimeOf } from "./held-seats";
import { adjustSettings, deleteGame, endGame, withdrawMedia } from "./hosting";
import { removeJoinCode, setJoinCode } from "./join-code";
import { removePlayer } from "./leaving";
import { askLetter } from "./letters";
import { declineLightning, letWindowLapse, throwLightning } from "./lightning";
import { createGame, joinGame, type Unopened, updateSettings } from "./lobby";
import { joinMatch, type Match } from "./matching";
import { rollDie, spendGems } from "./moving";
import { answerQuestion, askQuestion, rejectQuestion } from "./questions";
import { recoverSeat, replaceToken } from "./recovery";
import { openRematch, type Return, rematch, welcomeBack } from "./rematch";
import {
  addSculpture,
  finishSculpting,
  removeSculpture,
  replaceSculpture,
  upload,
} from "./sculpting";
import { startGame, startSculpting } from "./starting";
import { isPresent, type Seat, type State } from "./state";
import { type DecisionContext, type Outcome, Table } from "./table";
import { timeOut } from "./time-outs";
import { passAction } from "./turns";
import { awaitedIds } from "./waiting";
import { withdrawContent } from "./withdrawing";

const ACTIONS = {
  updateSettings,
  removePlayer,
  startGame,
  addSculpture,
  removeSculpture,
  uploadImage: upload,
  uploadModel: upload,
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
  setClock,
  rematch,
  declineLightning,
  sendMessage,
  adjustSettings,
  setJoinCode,
  removeJoinCode,
  recoverSeat,
  withdrawMedia,
  endGame,
  deleteGame,
  addBots,
  replaceToken,
  withdrawContent,
  replaceSculpture,
  setDeck,
  removeDeck,
} satisfies Record<ActionId, unknown>;

/** What a seat asks for. */
export type Command = Parameters<(typeof ACTIONS)[keyof typeof ACTIONS]["take"]>[1];

/** What someone without a seat asks for. */
export type Arrival = Call<"createGame" | "joinGame"> | Return | Match;

export function decide(
  state: State,
  seat: Seat,
  command: Command,
  context: DecisionContext,
): Outcome | Refusal {
  if (!isPresent(state, seat)) return refuse("seat_removed");
  const action: Action<Command> = ACTIONS[command.type];
  if (action.canBeStale && isStale(state, command)) return refuse("stale_decision");
  const offer = action.offer(state, seat);
  if (isRefusal(offer)) return offer;

  const table = new Table(state, context, seat);
  table.isDecided = action.isDecision ?? false;
  if (!action.leavesClocks) wakeClocks(table);
  const refusal = action.take(table, command, seat, offer);
  if (refusal) return refusal;
  playOn(table);
  return table.outcome;
}

/** Opens a game, or lets someone into one. */
export function admit(
  game: State | Unopened,
  arrival: Arrival,
  context: DecisionContext,
): (Outcome & { seat: Seat }) | Refusal {
  const table = new Table("phase" in game ? game : null, context, "newcomer");
  const seat = seatFor(table, game, arrival);
  if (isRefusal(seat)) return seat;
  playOn(table);
  return { ...table.outcome, seat };
}

function seatFor(table: Table, game: State | Unopened, arrival: Arrival): Seat | Refusal {
  if (arrival.type === "findMatch") return joinMatch(table, game, arrival);
  if (!("phase" in game)) {
    if (arrival.type === "joinGame") return refuse("game_not_found");
    if (arrival.type === "rematch") return openRematch(table, game, arrival);
    return createGame(table, game, arrival);
  }
  // A game's id comes from its creator's key, so only that key can lead here.
  if (arrival.type === "createGame") return refuse("idempotency_key_reused");
  return arrival.type === "rematch" ? welcomeBack(table, arrival) : joinGame(table, arrival);
}

/** When the table next acts by itself, in milliseconds since the epoch. */
export function deadlineOf(state: State): number | null {
  const deadline = state.waiting?.deadline ? Date.parse(state.waiting.deadline) : null;
  const release = releaseTimeOf(state);
  return deadline === null || release === null
    ? (deadline ?? release)
    : Math.min(deadline, release);
}

/** What the table does by itself, if its deadline has passed. The next one counts from now. */
export function lapse(state: State, context: DecisionContext): Outcome | null {
  const deadline = deadlineOf(state);
  if (!state.waiting || deadline === null || context.now < deadline) return null;
  const table = new Table(state, context, "clock");
  if (deadline === releaseTimeOf(state)) {
    table.record({ type: "seats_released" });
  } else {
    table.isDecided = true;
    if (state.waiting.kind === "start") {
      if (state.settings.fillWithBots) fillWithBots(table);
      startSculpting(table);
    } else if (state.waiting.kind === "lightning_window") letWindowLapse(table, state.waiting);
    else timeOut(table, state.waiting, awaitedIds(state));
  }
  playOn(table);
  return table.outcome;
}

/** R34. Several go at once, so that the table doesn't hurry some when all have gone. */
export function noteAway(state: State, playerIds: PlayerId[], context: DecisionContext): Outcome {
  const table = new Table(state, context, "clock");
  for (const playerId of playerIds) goAway(table, playerId);
  playOn(table);
  return table.outcome;
}

export function noteBack(state: State, playerId: PlayerId, context: DecisionContext): Outcome {
  const table = new Table(state, context, { playerId });
  comeBack(table, playerId);
  playOn(table);
  return table.outcome;
}

/** R32: a bot that can't decide is timed out at once, since the table may have no clock. */
export function timeOutBot(state: State, playerId: PlayerId, context: DecisionContext): Outcome {
  const table = new Table(state, context, "clock");
  const { waiting } = state;
  if (waiting?.kind === "lightning_window") table.record({ type: "lightning_declined", playerId });
  else if (waiting) {
    table.isDecided = waiting.kind !== "sculptures";
    timeOut(table, waiting, [playerId]);
  }
  playOn(table);
  return table.outcome;
}

const LISTED = Object.entries(ACTIONS).map(([id, { phase, isDecision, offer }]) => ({
  operationId: id as ActionId,
  phase,
  isDecision,
  offerTo: offer,
}));

export function legalActions(state: State, seat: Seat): LegalAction[] {
  const isAwaited = state.waiting?.playerIds.some((id) => id === seat.playerId);
  const legal: LegalAction[] = [];
  for (const { operationId, phase = state.phase, isDecision, offerTo } of LISTED) {
    // Every seat's view asks this at every move, and these would only be refused.
    if (phase !== state.phase || (isDecision && !isAwaited)) continue;
    const offer = offerTo(state, seat);
    if (!isRefusal(offer)) legal.push({ operationId, ...offer });
  }
  return legal;
}

function isStale({ phase, waiting }: State, command: Command): boolean {
  const waitingId = "waitingId" in command ? command.waitingId : undefined;
  return phase === "playing" && waitingId !== undefined && waitingId !== waiting?.id;
}
