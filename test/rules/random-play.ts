import fc from "fast-check";
import { isRefusal } from "../../src/protocol/problems";
import { mayGoAway } from "../../src/rules/away";
import {
  admit,
  deadlineOf,
  decide,
  lapse,
  legalActions,
  noteAway,
  noteBack,
} from "../../src/rules/decide";
import { isAway, peopleIn } from "../../src/rules/state";
import { contextAt } from "./context";
import { ACTIONS, commandFor, isRecoverable } from "./random-actions";
import { randomSource } from "./random-source";

const NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay"];
const MOST_STEPS = 5000;
/** How often time runs out, by what the table waits for. */
const LAPSE_WEIGHTS = { lightning_window: 8, sculptures: 1 };
const TIME_OUT_WEIGHT = 3;
const ABSENCE_ONE_IN = 40;

/** All that fixes one game. */
export const plans = fc.record({
  seed: fc.noShrink(fc.noBias(fc.nat())),
  playerCount: fc.integer({ min: 3, max: 6 }),
  hostPlays: fc.boolean(),
  settings: fc.record(
    {
      goal: fc.constantFrom(1, 12, 26, 200),
      sculptorPoints: fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 1, maxLength: 40 }),
      judging: fc.constantFrom("sculptor", "automatic"),
      lightningWindowMs: fc.constantFrom(0, 1, 2000, 30_000),
      lightningLock: fc.constantFrom("whole_question", "second_round"),
      unsolvedPenalty: fc.boolean(),
      diceSeed: fc.constantFrom(null, "fixed", "骰子"),
      lightningWindowSeconds: fc.constantFrom(0, 31, 604_800),
      windowAfterLetter: fc.boolean(),
      seatRecovery: fc.constant(true),
    },
    { requiredKeys: [] },
  ),
});

/**
 * Plays a whole game from what `legalActions` offers. Each step is an input, with the facts and
 * the state that came of it. All are frozen, so a rule that changes what it is given throws.
 */
export function playRandomly(plan) {
  const random = randomSource(plan.seed);
  const steps = [];
  const unopened = { gameId: "7GK2M9XW4T", secretSeed: `secret-${plan.seed}` };
  const take = (input) => steps.push(applyInput(steps.at(-1)?.state ?? unopened, input));
  for (const arrival of arrivalsOf(plan)) take({ arrival, now: Date.UTC(2030, 0, 1) });
  while (steps.at(-1).state.phase !== "finished") {
    if (steps.length > MOST_STEPS) throw new Error(`No end after ${MOST_STEPS} steps`);
    const input = nextInput(steps.at(-1), random);
    if (!input) throw new Error(`Stuck, waiting for ${JSON.stringify(steps.at(-1).state.waiting)}`);
    take(input);
  }
  return steps;
}

/** The finished game, and then one of its seats asking for a rematch. */
export function withRematch(steps) {
  const last = steps.at(-1);
  if (seatsOf(last.state).length === 0) return steps;
  return [...steps, applyInput(last.state, nextInput(last, randomSource(steps.length)))];
}

/** An input is an arrival, a seat's command, a going or a return, or else only the passing of time. */
export function applyInput(state, input, context = contextAt(input.now)) {
  const outcome = outcomeOf(state, frozen(input), context);
  if (outcome === null || isRefusal(outcome)) {
    throw new Error(`${JSON.stringify(input)} came to ${JSON.stringify(outcome)}`);
  }
  return frozen({ input, facts: outcome.facts, state: outcome.state });
}

/** The game of the lowest seed that suits a test, which so survives changes to the actions. */
export function findGame(plan, suits) {
  for (let seed = 0; seed < 100; seed++) {
    const steps = playRandomly({ ...plan, seed });
    if (suits(factsOf(steps))) return steps;
  }
  throw new Error("No game suits");
}

export function seatsOf(state) {
  const seats = peopleIn(state).map(({ id }) => ({ playerId: id }));
  return state.hostId === null && !state.isMatched ? [...seats, { playerId: null }] : seats;
}

export function factsOf(steps) {
  return [].concat(...steps.map(({ facts }) => facts));
}

function outcomeOf(state, { arrival, seat, command, awayIds, backId }, context) {
  if (awayIds) return noteAway(state, awayIds, context);
  if (backId) return noteBack(state, backId, context);
  if (arrival) return admit(state, arrival, context);
  return command ? decide(state, seat, command, context) : lapse(state, context);
}

function arrivalsOf({ playerCount, hostPlays, settings }) {
  const names = NAMES.slice(0, playerCount);
  const host = hostPlays ? { name: names.shift() } : {};
  return [
    { type: "createGame", settings, ...host },
    ...names.map((name) => ({ type: "joinGame", name })),
  ];
}

/** What a person or the clock does next. Undefined if neither has anything to do just now. */
export function nextInput({ state, input }, random) {
  const deadline = deadlineOf(state);
  const now = input.now + (random.below(50) === 0 ? 61_000 : random.below(20));
  if (deadline !== null && now >= deadline) return { now };
  if (state.phase === "lobby" && state.players.length < 3) {
    return {
      arrival: {
        type: "joinGame",
        name: `Late ${state.version}`,
        joinCode: state.joinCode ?? undefined,
      },
      now,
    };
  }

  if (state.phase !== "finished" && random.below(ABSENCE_ONE_IN) === 0) {
    const ids = peopleIn(state).flatMap(({ id }) => (mayGoAway(state, id) ? id : []));
    if (ids.length > 0) return { awayIds: random.below(6) === 0 ? ids : [random.pick(ids)], now };
  }

  const luck = random.below(1024);
  const options = seatsOf(state).flatMap((seat) =>
    legalActions(state, seat).flatMap((offer) => {
      if (state.phase === "finished" && offer.operationId !== "rematch") return [];
      const action = ACTIONS[offer.operationId];
      if (!action) throw new Error(`Add ${offer.operationId} to random-actions.ts`);
      if (luck % (action.oneIn ?? 1) !== 0) return [];
      const weight = action.weightDuring?.[state.waiting?.kind] ?? action.weight;
      return Array(weight).fill({ seat, offer });
    }),
  );
  const lapseWeight = LAPSE_WEIGHTS[state.waiting?.kind] ?? TIME_OUT_WEIGHT;
  if (deadline !== null) options.push(...Array(lapseWeight).fill(null));
  if (options.length === 0) return undefined;

  const option = random.pick(options);
  if (option === null) return { now: deadline };
  const { seat, offer } = option;
  // Any request brings its seat back first.
  if (isAway(state, seat.playerId)) return { backId: seat.playerId, now };
  const { choices, isOffered } = ACTIONS[offer.operationId];
  const choice = random.pick(choices(state).filter((each) => isOffered(each, offer)));
  if (!choice) throw new Error(`${JSON.stringify(offer)} leaves no choice`);
  // A seat must have been silent for a minute, and a second consent by one person does nothing.
  if (offer.operationId === "recoverSeat" && !isRecoverable(state, seat, choice.playerId, now)) {
    return nextInput({ state, input }, random);
  }
  return { seat, command: commandFor(offer.operationId, choice, state, random), now };
}

function frozen(value) {
  if (Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}
