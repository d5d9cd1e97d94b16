import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../../src/cli/server";
import { verify } from "../../src/cli/verify";
import { createClient } from "../../src/client";
import { RecordError, verifyRecord } from "../../src/client/verify";
import { recordOf as recordOfGame } from "../rules/history";
import { factsOf, findGame, plans, playRandomly } from "../rules/random-play";

const recordOf = (steps) => recordOfGame(steps.at(-1).state, factsOf(steps));
const isRollOff = ({ rolls }) => rolls?.length > 2;
const scoreFor = (cause) => (event) => event.cause === cause;
const ofType = (type) => (event) => event.type === type;
/** A change of settings publishes it anew. */
const hasLastCommitment = (event, _index, events) =>
  event === events.findLast(({ commitment }) => commitment);
const CAUSES = ["dragon", "solve", "arrow", "unsolved"];
const SAMPLE = recordOf(
  findGame({ playerCount: 4, hostPlays: true, settings: { unsolvedPenalty: true } }, (facts) =>
    [isRollOff, ofType("gems_spent"), ...CAUSES.map(scoreFor)].every((each) => facts.some(each)),
  ),
);
const copy = () => JSON.parse(JSON.stringify(SAMPLE));

function renumber({ events }) {
  for (const [index, event] of events.entries()) event.seq = index + 1;
}

test("the records of random games verify, however they end", () => {
  const reasons = new Set();
  for (const plan of fc.sample(plans, { seed: 1, numRuns: 60 })) {
    const record = recordOf(playRandomly(plan));
    const { reason, hasFixedDice } = verifyRecord(record);
    expect(hasFixedDice).toBe(record.settings.diceSeed !== null);
    reasons.add(reason);
  }
  expect([...reasons]).toEqual(
    expect.arrayContaining(["goal_reached", "arrows_gone", "abandoned"]),
  );
});

const plusOne = (field) => (event) => event[field]++;
const drop = (event, record) => {
  record.events.splice(event.seq - 1, 1);
  renumber(record);
};

test.each([
  ["a commitment", hasLastCommitment, (e) => (e.commitment = "0"), "published commitment"],
  ["a roll", ofType("die_rolled"), plusOne("value"), "die_rolled.value"],
  ["a roller", ofType("die_rolled"), (e) => (e.playerId = "p9"), "die_rolled.playerId"],
  ["a move", ofType("pawn_moved"), plusOne("tile"), "pawn_moved.tile"],
  ["a payment", ofType("gems_spent"), plusOne("gemsLeft"), "gemsLeft"],
  ["a roll-off's roll", isRollOff, (e) => e.rolls[1].value++, "rolls[1].value"],
  ["a roll-off's rollers", isRollOff, (e) => e.rolls.reverse(), "rolls[0]"],
  ["a roll-off's order", isRollOff, (e) => e.order.reverse(), "order[0]"],
  ["a board", ofType("play_started"), (e) => e.board.sculptorPoints[0]++, "sculptorPoints[0]"],
  ...CAUSES.map((cause) => [`${cause} points`, scoreFor(cause), plusOne("points"), ".points"]),
  ["a total", scoreFor("solve"), plusOne("score"), "score_changed.score"],
  ["a missing score", scoreFor("arrow"), drop, "expected score_changed for"],
  ["an extra score", ofType("turn_ended"), (e) => (e.type = "score_changed"), "expected no score"],
  ["a gap", ofType("turn_ended"), (e, r) => r.events.splice(e.seq - 1, 1), "seq: expected"],
  ["a winner", ofType("game_finished"), (e) => e.result.winnerIds.pop(), "winnerIds"],
  ["a missing end", ofType("game_finished"), drop, "expected game_finished"],
])("tampering with %s is caught at its event", (_name, isTarget, tamper, words) => {
  const record = copy();
  const event = record.events.find(isTarget);
  const { seq } = event;
  tamper(event, record);
  record.players[0].score++;
  expect(() => verifyRecord(record)).toThrow(new RegExp(`^Event ${seq}: `));
  expect(() => verifyRecord(record)).toThrow(words);
});

test.each([
  ["dice.commitment", (record) => (record.dice.seed = "another")],
  ["players[1].score", (record) => record.players[1].score++],
  ["result.standings[0].rank", (record) => record.result.standings[0].rank++],
  ["settings.diceSeed", (record) => (record.settings.diceSeed = "clay")],
  ["record.events: expected a list, found nothing", (record) => delete record.events],
])("a fault outside the events is named: %s", (words, tamper) => {
  const record = copy();
  tamper(record);
  expect(() => verifyRecord(record)).toThrow(words);
});

test("a later server's events and fields are skipped", () => {
  const record = copy();
  record.events = record.events.flatMap((event) => [{ ...event, mood: 1 }, { type: "cheered" }]);
  record.players[0].avatar = "cat";
  renumber(record);
  expect(verifyRecord(record).rolls).toBe(verifyRecord(SAMPLE).rolls);
});

test("no field of the wrong type causes anything but a RecordError", () => {
  const record = copy();
  const errors = new Set();
  function spoil(parent, keys = Object.keys(parent)) {
    for (const key of keys) {
      const value = parent[key];
      for (const wrong of [null, {}, [null], "x"]) {
        parent[key] = wrong;
        try {
          verifyRecord(record);
        } catch (error) {
          errors.add(error.constructor);
        }
      }
      parent[key] = value;
      if (value && typeof value === "object" && parent !== record) spoil(value);
    }
  }
  const oneOfEach = new Map(record.events.map(({ type }, index) => [type, index]));
  spoil(record);
  spoil(record.events, [...oneOfEach.values()]);
  expect([...errors]).toEqual([RecordError]);
});

const folder = mkdtempSync(join(tmpdir(), "verify-"));
afterAll(() => rmSync(folder, { recursive: true }));
const TEXT = JSON.stringify(SAMPLE, null, "\t").replaceAll("\n", "\r\n");

function saved(content) {
  writeFileSync(join(folder, "record.json"), content);
  return join(folder, "record.json");
}

async function printedBy(source) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await verify(source);
    return write.mock.calls.join("");
  } finally {
    write.mockRestore();
  }
}

test("a record reads the same in each encoding", async () => {
  const line = await printedBy(saved(JSON.stringify(SAMPLE)));
  expect(line).toContain(SAMPLE.dice.commitment);
  const utf16 = () => Buffer.from(`\ufeff${TEXT}`, "utf16le");
  for (const content of [`\ufeff${TEXT}`, utf16(), utf16().swap16()]) {
    expect(await printedBy(saved(content))).toBe(line);
  }
});

test.each([
  ["There is no file", () => join(folder, "none.json")],
  ["is a folder", () => folder],
  ["is empty", () => saved("\n")],
  ["is cut off", () => saved(TEXT.slice(0, 999))],
  ["is not JSON", () => saved("<html>")],
  ["expected an object, found null", () => saved("null")],
  ["refusal, not a record: Gone.", () => saved('{"code":"game_not_found","detail":"Gone."}')],
])("a file that holds no record says so: %s", async (words, source) => {
  await expect(verify(source())).rejects.toThrow(words);
});

test("a game abandoned in the lobby verifies by its URL, once it has ended", async () => {
  const server = await startServer();
  let isRunning = true;
  onTestFinished(() => isRunning && server.stop());
  const host = await createClient({ baseUrl: server.url }).createGame({ name: "Ada" });
  const url = new URL(`/v1/games/${host.gameId}`, server.url).href;
  const { game } = await host.updateSettings({ diceSeed: "clay" });
  await expect(verify(url)).rejects.toThrow("still going");
  expect(() => verifyRecord(game)).toThrow("has not finished");

  await host.removePlayer({ playerId: host.playerId });
  for (const source of [url, `${url}/record`]) {
    expect(await printedBy(source)).toMatch(/nobody \(abandoned\).*fixed by diceSeed/);
  }
  isRunning = false;
  await server.stop();
  await expect(verify(url)).rejects.toThrow("Can't reach");
});
