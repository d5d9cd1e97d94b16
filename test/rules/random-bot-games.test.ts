/** Random games in which people do whatever is legal, and the server plays its bots among them. */

import assert from "node:assert/strict";
import { afterAll, expect, test, vi } from "vitest";
import { verifyRecord } from "../../src/client/verify";
import { playBots } from "../../src/room/bots";
import { botMoveTimeOf } from "../../src/rules/bots";
import { deadlineOf, lapse, legalActions } from "../../src/rules/decide";
import { peopleIn } from "../../src/rules/state";
import { awaitedIds } from "../../src/rules/waiting";
import { contextAt } from "./context";
import { historyOf, recordOf } from "./history";
import { deckOf } from "./languages";
import { applyInput, nextInput } from "./random-play";
import { randomSource } from "./random-source";

const GAMES = 24;
const MOST_STEPS = 5000;
const CHOICES = {
  goal: [4, 12, 26],
  language: ["en", "zh-TW"],
  judging: ["sculptor", "automatic"],
  decisionSeconds: [0, 60, 60],
  botPauseMs: [0, 1500, 60_000],
  lightningWindowMs: [0, 1, 2000],
  lightningWindowSeconds: [0, 0, 3600],
  lightningLock: ["whole_question", "second_round"],
  windowAfterLetter: [true, false],
  unsolvedPenalty: [true, false],
  seatRecovery: [true, false],
};

const failures = [];
const logged = vi.spyOn(console, "error").mockImplementation((line) => failures.push(line));
afterAll(() => logged.mockRestore());

/** A matched table, or one whose host may or may not play. */
function openingOf(random) {
  const names = ["Ann", "Bob", "Cyd"].slice(0, 1 + random.below(3));
  if (random.below(4) === 0) {
    const matches = names.map((name) => ({ arrival: { type: "findMatch", name, language: "en" } }));
    return [...matches, { now: Date.UTC(2030, 0, 2) }];
  }
  const settings = Object.fromEntries(
    Object.entries(CHOICES).map(([name, values]) => [name, random.pick(values)]),
  );
  const host = random.below(3) > 0 ? { name: names.shift() } : {};
  return [
    { arrival: { type: "createGame", settings, ...host } },
    ...names.map((name) => ({ arrival: { type: "joinGame", name } })),
    {
      seat: { playerId: host.name ? "p1" : null },
      command: { type: "addBots", count: 2 + random.below(2) },
    },
  ];
}

/** What the room's alarm does when it next rings, if it has anything to do. */
function ring({ state, input }, log) {
  const due = [deadlineOf(state), botMoveTimeOf(state)].filter((time) => time !== null);
  if (due.length === 0) return undefined;
  const now = Math.max(input.now, Math.min(...due));
  const context = contextAt(now);
  const outcome = lapse(state, context) ?? playBots(state, historyOf(log), deckOf(state), context);
  assert(outcome?.facts.length > 0, `The alarm rings for nothing at event ${state.version}`);
  return { ...outcome, input: { now } };
}

function play(seed) {
  const random = randomSource(seed);
  const [steps, log] = [[], []];
  const keep = (step) => steps.push(step) && log.push(...step.facts);
  const take = (input) =>
    keep(applyInput(steps.at(-1)?.state ?? { gameId: "7GK2M9XW4T", secretSeed: `${seed}` }, input));
  for (const input of openingOf(random)) take({ now: Date.UTC(2030, 0, 1), ...input });
  for (let tries = 0; steps.at(-1).state.phase !== "finished"; tries++) {
    const last = steps.at(-1);
    assert(tries < MOST_STEPS, `Game ${seed} is stuck at ${JSON.stringify(last.state.waiting)}`);
    const isBotsMove = botMoveTimeOf(last.state) !== null && random.below(4) > 0;
    const input = isBotsMove ? undefined : nextInput(last, random);
    if (isBotsMove) keep(ring(last, log));
    else if (input) take(input);
  }
  return { steps, log };
}

const games = Array.from({ length: GAMES }, (_, seed) => play(seed));

test("no bot fails, and every record verifies", () => {
  expect(failures).toEqual([]);
  const reasons = games.map(
    ({ steps, log }) => verifyRecord(recordOf(steps.at(-1).state, log)).reason,
  );
  expect(reasons).toEqual(expect.arrayContaining(["goal_reached", "abandoned"]));
});

test("the table always has a way on: its alarm, a person's move, or their restarting the clocks", () => {
  const ways = new Set();
  for (const { state } of games.flatMap(({ steps }) => steps)) {
    if (state.phase === "lobby" || state.phase === "finished") continue;
    const people = peopleIn(state).map(({ id }) => id);
    const mayRestart = (playerId) =>
      legalActions(state, { playerId }).some(({ running }) => running);
    if ((botMoveTimeOf(state) ?? deadlineOf(state)) !== null) ways.add("alarm");
    else if (awaitedIds(state).some((id) => people.includes(id))) ways.add("move");
    else if (state.clockStoppedBy === "idle" && people.some(mayRestart)) ways.add("restart");
    else assert.fail(`Frozen at ${JSON.stringify(state.waiting)}`);
  }
  expect([...ways].sort()).toEqual(["alarm", "move", "restart"]);
});

test("once everyone has walked away, the alarm soon has nothing left to do", () => {
  for (const { steps, log } of games) {
    let step = steps[Math.floor(steps.length / 2)];
    const alone = log.slice(0, step.state.version);
    for (let rings = 0; step; rings++) {
      assert(rings < 500, `Still playing at event ${step.state.version}`);
      step = ring(step, alone);
      alone.push(...(step?.facts ?? []));
    }
  }
  expect(failures).toEqual([]);
});
