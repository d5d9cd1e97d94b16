import assert from "node:assert/strict";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { verifyRecord } from "../../src/client/verify";
import { isRefusal } from "../../src/protocol/problems";
import { WaitingKind } from "../../src/protocol/waiting";
import { arrowsLeft, boardOf } from "../../src/rules/board";
import { deadlineOf, decide, lapse, legalActions } from "../../src/rules/decide";
import { evolve } from "../../src/rules/evolve";
import { sculpturesOf } from "../../src/rules/state";
import { awaitedIds } from "../../src/rules/waiting";
import { contextAt } from "./context";
import { answerOf } from "./history";
import { ACTIONS, everyCommand } from "./random-actions";
import { factsOf, findGame, plans, playRandomly, seatsOf, withRematch } from "./random-play";
import { randomSource } from "./random-source";

/** Targets run out only with more arrows than solves and a far goal, which is seldom drawn. */
const LONG_GAME = {
  playerCount: 3,
  hostPlays: true,
  settings: { goal: 200, sculptorPoints: Array(40).fill(0), windowAfterLetter: true },
};

const RARE_GAMES = [
  ...["nothing_to_solve", "abandoned", "ended_by_host"].map(
    (reason) => (fact) => fact.result?.reason === reason,
  ),
  (fact) => fact.reason === "removed",
  (fact) => fact.reason === "out_of_time",
  (fact) => fact.needsJoinCode === false,
  (fact) => fact.type === "media_withdrawn",
  (fact) => fact.type === "settings_changed",
  (fact) => fact.type === "deck_removed",
  (fact) => fact.shares,
  (fact) => fact.afterLetter,
  (fact) => fact.withdrawal?.spared,
].map((isRare) => withRematch(findGame(LONG_GAME, (facts) => facts.some(isRare))));

const isPlayedByAll = (facts) =>
  facts.find(({ type }) => type === "play_started" || type === "player_left")?.board;
const FULL_TABLES = [5, 6].map((playerCount) =>
  withRematch(findGame({ playerCount, hostPlays: true, settings: { goal: 12 } }, isPlayedByAll)),
);

/** Trying every command from every seat is slow, so it is done in the first games only. */
const PROBED_GAMES = 10;

const games = new Map();

function gameOf(plan) {
  const key = JSON.stringify(plan);
  if (!games.has(key)) games.set(key, withRematch(playRandomly(plan)));
  return games.get(key);
}

// The checks use node:assert, as `expect` is too slow to call some hundred thousand times.
function inEveryGame(check, numRuns = 20) {
  const property = fc.property(plans, (plan) => void check(gameOf(plan)));
  fc.assert(property, { seed: 1988, numRuns });
  for (const steps of [...RARE_GAMES, ...FULL_TABLES]) check(steps);
}

function atEveryStep(check, numRuns) {
  inEveryGame((steps) => steps.forEach(check), numRuns);
}

function assertWithin(value, least, most, what) {
  assert(Number.isInteger(value) && value >= least && value <= most, `${what}: ${value}`);
}

describe("at every step of a random game", () => {
  test("whoever the table waits for can act, and once it has ended nobody is awaited", () => {
    atEveryStep(({ state }) => {
      assert.equal(state.waiting === null, state.phase === "finished");
      if (state.phase === "lobby" || state.phase === "finished") return;
      assert.notEqual(awaitedIds(state).length, 0);
      for (const playerId of awaitedIds(state)) {
        assert.notEqual(legalActions(state, { playerId }).length, 0);
      }
    });
  });

  test("what is offered is accepted, and all else is refused, from every seat", () => {
    atEveryStep(({ state, input: { now } }) => {
      const commands = everyCommand(state, randomSource(state.version));
      for (const seat of seatsOf(state)) {
        const offers = new Map(legalActions(state, seat).map((each) => [each.operationId, each]));
        for (const command of commands) {
          const offer = offers.get(command.type);
          const isOffered = Boolean(offer && ACTIONS[command.type].isOffered(command, offer));
          const outcome = decide(state, seat, command, contextAt(now));
          // An offer can't know the time, nor so whether a seat is in use.
          if (isOffered !== isRefusal(outcome) || outcome.refused === "seat_in_use") continue;
          const { refused = "accepted" } = outcome;
          assert.fail(JSON.stringify({ version: state.version, seat, command, offer, refused }));
        }
      }
    }, PROBED_GAMES);
  });

  test("the table does nothing by itself before its deadline", () => {
    atEveryStep(({ state }) => {
      const now = (deadlineOf(state) ?? Date.UTC(2100, 0, 1)) - 1;
      assert.equal(lapse(state, contextAt(now)), null);
    });
  });

  test("pawns, gems, tokens, scores and arrows stay in bounds", () => {
    atEveryStep(({ state }) => {
      const { goal, sculptorPoints } = boardOf(state);
      const queue =
        state.phase === "playing"
          ? [...state.lightning.thrown, ...state.lightning.deferred, ...state.lightning.ordered]
          : [];
      for (const { id, tile, gems, lightningLeft, score } of state.players) {
        const thrown = queue.reduce((sum, each) => sum + (each.playerId === id) * each.count, 0);
        assertWithin(tile, 1, 6, "tile");
        assertWithin(gems, 0, 13, "gems");
        assertWithin(lightningLeft, 0, 3 - thrown, "tokens");
        assertWithin(score, -5, goal, "score");
      }
      for (const { count } of queue) assertWithin(count, 1, 3, "thrown tokens");
      for (const { solvedBy, sculptorId } of sculpturesOf(state)) {
        assertWithin(solvedBy.length, 0, 2, "arrows in a sculpture");
        assert.equal(new Set([sculptorId, ...solvedBy]).size, solvedBy.length + 1);
      }
      assertWithin(
        arrowsLeft(state),
        state.phase === "finished" ? 0 : 1,
        sculptorPoints.length,
        "arrows left",
      );
    });
  });

  test("seq has no gap, and the version is the last seq", () => {
    inEveryGame((steps) => {
      let seq = 0;
      for (const { facts, state } of steps) {
        assert.notEqual(facts.length, 0);
        for (const fact of facts) assert.equal(fact.seq, ++seq);
        assert.equal(state.version, seq);
      }
    });
  });

  test("the facts, stored as JSON, replay to the same state", () => {
    inEveryGame((steps) => {
      let replayed = null;
      for (const { facts, state } of steps) {
        replayed = JSON.parse(JSON.stringify(facts)).reduce(evolve, replayed);
        assert.deepEqual(replayed, state);
      }
    });
  });

  test("the rules are given frozen input, so any change to it would have thrown", () => {
    atEveryStep(({ state, input }) => {
      const parts = [input.command, state, state.players, ...state.players, ...sculpturesOf(state)];
      assert(parts.every(Object.isFrozen));
    });
  });
});

test("the record of every random game verifies", () => {
  inEveryGame((steps) => {
    const { state } = steps.at(-1);
    const record = answerOf(
      state,
      factsOf(steps),
      { type: "getRecord" },
      { seat: null, mediaBase: "/" },
    );
    assert.equal(verifyRecord(JSON.parse(JSON.stringify(record))).reason, state.result.reason);
  });
});

test("chat changes nothing in a random game but its count of events", () => {
  const unnumbered = ({
    version: _version,
    tally,
    activity: _activity,
    consents: _consents,
    ...state
  }) => ({
    ...state,
    tally: { ...tally, messages: 0 },
  });
  atEveryStep(({ state, input: { now } }) => {
    const [seat] = seatsOf(state);
    if (!seat || !state.settings.chat) return;
    const chatted = decide(state, seat, { type: "sendMessage", text: "Hi" }, contextAt(now));
    assert.deepEqual(unnumbered(chatted.state), unnumbered(state));
  }, 5);
});

describe("the random games cover", () => {
  const steps = [];
  // No more than the games that every check above has seen.
  beforeAll(() => inEveryGame((game) => steps.push(...game), PROBED_GAMES));
  const seen = (read) => new Set(steps.map(read).filter((value) => value !== undefined));

  test("every number of players, and every ending", () => {
    expect(seen(({ state }) => state.turn && state.players.length)).toEqual(new Set([3, 4, 5, 6]));
    expect(seen(({ state }) => state.result?.reason)).toEqual(
      new Set(["goal_reached", "arrows_gone", "nothing_to_solve", "abandoned", "ended_by_host"]),
    );
  });

  test("every action, and every kind of waiting", () => {
    expect(seen(({ input }) => input.command?.type)).toEqual(
      new Set(Object.keys(ACTIONS).filter((id) => ACTIONS[id].weight > 0)),
    );
    expect(seen(({ state }) => state.waiting?.kind)).toEqual(new Set(WaitingKind.options));
  });

  test("a time-out of every decision", () => {
    expect(seen(({ facts }) => facts.find(({ type }) => type === "clock_ran_out")?.kind)).toEqual(
      new Set(["sculptures", "move", "question", "answer", "letter", "verdict", "lightning_use"]),
    );
  });

  test("players who leave, are removed, and run out of time", () => {
    const departures = factsOf(steps).filter(({ type }) => type === "player_left");
    expect(new Set(departures.map(({ reason }) => reason))).toEqual(
      new Set(["left", "removed", "out_of_time"]),
    );
  });

  test("throws after declining, long windows that lapse, and consents", () => {
    const facts = factsOf(steps);
    expect(facts.some(({ afterDeclining }) => afterDeclining)).toBe(true);
    expect(facts.some(({ lapsedIds }) => lapsedIds?.length > 0)).toBe(true);
    expect(facts.some(({ consentsNeeded }) => consentsNeeded === 1)).toBe(true);
    expect(facts.some(({ afterLetter }) => afterLetter)).toBe(true);
  });

  test("people who go away and come back, and the deadlines that move for them", () => {
    const facts = factsOf(steps);
    const moves = facts.filter(({ type }) => type === "deadline_moved");
    expect(new Set(moves.map(({ isShortened }) => isShortened))).toEqual(new Set([true, false]));
    expect(facts.some(({ type }) => type === "player_back")).toBe(true);
    expect(steps.some(({ input, state }) => input.awayIds && state.clockStoppedBy === "idle")).toBe(
      true,
    );
  });

  test("roll-offs with ties", () => {
    const rolls = factsOf(steps).flatMap((fact) => fact.rolls ?? []);
    expect(rolls.map(({ round }) => round)).toContain(2);
  });

  test("throws that wait for an answer, a verdict and earlier lightning", () => {
    const waitedFor = seen(({ facts, state }) =>
      facts.at(-1).type === "lightning_thrown" ? state.waiting.kind : undefined,
    );
    expect([...waitedFor]).toEqual(expect.arrayContaining(["answer", "verdict", "lightning_use"]));
  });

  test("windows that close early, and windows that run out", () => {
    const closings = factsOf(steps).filter(({ type }) => type === "lightning_window_closed");
    expect(new Set(closings.map(({ byClock }) => byClock))).toEqual(new Set([true, false]));
  });
});
