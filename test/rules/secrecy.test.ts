import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { storyOf } from "../../src/mcp/story";
import { isRefusal } from "../../src/protocol/problems";
import { admit, decide } from "../../src/rules/decide";
import { isPresent } from "../../src/rules/state";
import { madeBy, viewUpdate } from "../../src/rules/view/updates";
import { contextAt } from "./context";
import { answerOf } from "./history";
import { everyCommand } from "./random-actions";
import { factsOf, findGame, plans, playRandomly } from "./random-play";
import { randomSource } from "./random-source";
import { knowledgeOf, twinOf } from "./twin-game";

const SPECTATOR = null;
const READS = ["getGame", "listQuestions", "listLetters", "listGuesses", "getRecord"];

/** All that the server would tell a viewer after these steps. */
function sightOf(steps, seat, commands) {
  const { state, facts, input } = steps.at(-1);
  const log = factsOf(steps);
  const narrate = steps.length % 2 ? "en" : "zh-TW";
  const reader = { seat, narrate, mediaBase: "/media/" };
  const read = (query) => answerOf(state, log, query, reader);
  const update = viewUpdate(state, facts, reader, reader);
  const context = contextAt(input.now);
  const outcomes =
    seat && isPresent(state, seat)
      ? commands.map((command) => decide(state, seat, command, context))
      : [admit(state, { type: "joinGame", name: "Zed" }, context)];
  return {
    ...Object.fromEntries(READS.map((type) => [type, read({ type })])),
    listEvents: read({ type: "listEvents", after: facts[0].seq - 1 }),
    update: { ...update, ...madeBy(input.command?.type, update.events) },
    toldOverMcp: storyOf(update.events, update.game),
    refusals: outcomes.map((outcome) => (isRefusal(outcome) ? outcome : "accepted")),
  };
}

/** The parts of a viewer's sight in which two games differ, from one step to the last. */
function differences(game, twin, seat, from = 0) {
  const found = [];
  for (let step = from; step < game.length; step++) {
    const commands = seat ? everyCommand(game[step].state, randomSource(step)) : [];
    const [one, other] = [game, twin].map((all) => sightOf(all.slice(0, step + 1), seat, commands));
    for (const part of Object.keys(one)) {
      if (JSON.stringify(one[part]) === JSON.stringify(other[part])) continue;
      found.push({ step, part, one: one[part], other: other[part] });
    }
  }
  return found;
}

/** A secret must hold until the very step that tells it, so each lesson needs a new twin. */
function expectNoLeak(game, seat) {
  const playerId = seat?.playerId ?? null;
  const knownAfter = (count) => JSON.stringify(knowledgeOf(game.slice(0, count), playerId));
  let from = 0;
  for (let count = 1; count < game.length; count++) {
    if (count < game.length - 1 && knownAfter(count) === knownAfter(count + 1)) continue;
    const soFar = game.slice(0, count);
    const twin = twinOf(soFar, playerId, seat !== null);
    // Earlier events are read again too, with whatever the viewer has learned since.
    expect(logOf(twin, seat)).toBe(logOf(soFar, seat));
    const [leak] = differences(soFar, twin, seat, from);
    if (leak) expect(leak.other, `${leak.part} at step ${leak.step}`).toEqual(leak.one);
    expect(leak).toBeUndefined();
    from = count;
  }
}

function logOf(steps, seat) {
  const reader = { seat, narrate: "en", mediaBase: "/media/" };
  const query = { type: "listEvents" };
  return JSON.stringify(answerOf(steps.at(-1).state, factsOf(steps), query, reader));
}

describe("until the end, games that differ only in secrets look the same", () => {
  test("to a player", () => {
    const property = fc.property(plans, fc.nat(), (plan, index) =>
      expectNoLeak(playRandomly(plan), { playerId: `p${1 + (index % plan.playerCount)}` }),
    );
    fc.assert(property, { seed: 22, numRuns: 6 });
  });

  test("to a spectator", () => {
    const property = fc.property(plans, (plan) => expectNoLeak(playRandomly(plan), SPECTATOR));
    fc.assert(property, { seed: 13, numRuns: 3 });
  });

  test("to a host who doesn't play", () => {
    const plan = { seed: 9, playerCount: 4, hostPlays: false, settings: {} };
    expectNoLeak(playRandomly(plan), { playerId: null });
  });
});

describe("the comparison catches a difference", () => {
  const game = findGame(
    { playerCount: 3, hostPlays: true, settings: { goal: 40 } },
    (facts) =>
      facts.filter(({ letter }) => letter?.sculptorId === "p1").length >= 3 &&
      facts.some(({ joinCode }) => joinCode) &&
      facts.some(({ type }) => type === "sculpture_removed"),
  );
  const unfinished = game.slice(0, -1);
  const twin = twinOf(unfinished, null);

  test.each([
    ["seed", (fact) => fact.secretSeed],
    ["join codes", (fact) => fact.joinCode],
    ["words", (fact) => fact.sculpture?.word],
    ["aliases", (fact) => fact.sculpture?.aliases],
    ["spellings", (fact) => fact.sculpture?.spelling],
    ["drafts", (fact) => fact.sculpture?.description],
    ["letters", (fact) => fact.letter?.value],
    ["missing letters", (fact) => fact.letter?.status],
    ["guesses", (fact) => fact.guess?.word],
  ])("a twin differs in its %s", (_secret, read) => {
    expect(factsOf(twin).map(read)).not.toEqual(factsOf(unfinished).map(read));
  });

  test("a player tells apart the games that a spectator can't", () => {
    expect(differences(unfinished, twin, SPECTATOR)).toEqual([]);
    const parts = differences(unfinished, twin, { playerId: "p1" }).map(({ part }) => part);
    expect(parts).toEqual(
      expect.arrayContaining(["getGame", "listLetters", "listGuesses", "listEvents", "update"]),
    );
  });

  test("so does a spectator, once the game has ended", () => {
    const found = differences(game, twinOf(game, null), SPECTATOR, game.length - 1);
    expect(found.map(({ part }) => part)).toEqual(expect.arrayContaining(["getGame", "getRecord"]));
  });
});
