import { expect, test } from "vitest";
import { verifyRecord } from "../../src/client/verify";
import { commandOf } from "../../src/room/bots";
import { awaitedBotIds, botMoveTimeOf } from "../../src/rules/bots";
import { historyOf, recordOf } from "./history";
import { deckOf } from "./languages";
import { applyInput, factsOf } from "./random-play";
import { twinOf } from "./twin-game";

/** A person's seat is played by the bots' brain too, so that the game comes to a true end. */
function playWithBots(settings, count) {
  const steps = [];
  let now = Date.UTC(2030, 0, 1);
  const take = (input) => {
    const before = steps.at(-1)?.state ?? { gameId: "7GK2M9XW4T", secretSeed: `${count}` };
    steps.push(applyInput(before, { ...input, now }));
  };
  take({ arrival: { type: "createGame", name: "Ann", settings } });
  take({ seat: { playerId: "p1" }, command: { type: "addBots", count } });
  take({ seat: { playerId: "p1" }, command: { type: "startGame" } });
  for (let { state } = steps.at(-1); state.phase !== "finished"; { state } = steps.at(-1)) {
    const [playerId = "p1"] = awaitedBotIds(state);
    now = Math.max(now, botMoveTimeOf(state) ?? 0);
    take({ seat: { playerId }, command: choiceAfter(steps, playerId, now) });
  }
  return steps;
}

function choiceAfter(steps, playerId, now) {
  const { state } = steps.at(-1);
  return commandOf(state, historyOf(factsOf(steps)), deckOf(state), playerId, now);
}

const ENGLISH = playWithBots({ goal: 10, windowAfterLetter: true }, 2);

test.each([
  ["English", ENGLISH],
  ["Chinese", playWithBots({ goal: 8, language: "zh-TW", judging: "automatic" }, 5)],
])("bots play a game in %s to its end with no move refused, and it verifies", (_name, steps) => {
  expect(verifyRecord(recordOf(steps.at(-1).state, factsOf(steps))).reason).toBe("goal_reached");
});

test("a bot decides alike in twin games that differ only in what it may not know", () => {
  const own = [...ENGLISH.keys()].filter((at) => ENGLISH[at].input.seat?.playerId === "p2");
  const kinds = new Set();
  for (const at of own) {
    const { command, now } = ENGLISH[at].input;
    const twin = twinOf(ENGLISH.slice(0, at), "p2");
    expect(choiceAfter(twin, "p2", now), `step ${at}`).toEqual(command);
    if (command.type === "rollDie" || command.type === "makeGuess") {
      expect(twin.at(-1).state.sculptures).not.toEqual(ENGLISH[at - 1].state.sculptures);
    }
    kinds.add(command.type);
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(["addSculpture", "askQuestion", "answerQuestion", "makeGuess"]),
  );
});

test("its words come from its own secret, and not from anything public", () => {
  const steps = ENGLISH.slice(0, 3);
  const { state } = steps.at(-1);
  const words = ["a", "b", "c", "d", "e", "f", "g", "h"].map(
    (seed) =>
      choiceAfter([{ state: { ...state, botSeeds: { p2: seed } }, facts: [] }], "p2", 0).word,
  );
  expect(new Set(words).size).toBeGreaterThan(2);
});
