import { beforeAll, describe, expect, test } from "vitest";
import { attempt, call, eventsOf, inPlay, landOnQuestion, ok, playToEnd, watch } from "./api";
import { checkResponse } from "./contract";
import { inStorage, restart, storedRows } from "./room";

async function sha256(text) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
}

let table = null;
let gameId = null;
let midway = null;
let game = null;
let record = null;

beforeAll(async () => {
  table = await inPlay(3);
  gameId = table.gameId;
  const [ada, bo, cy] = table.seats;
  const sculptureId = "s4";
  const ask = async (text) =>
    (await ok("askQuestion", { ...ada, body: { sculptureId, text } })).question.id;

  await landOnQuestion(ada);
  await ok("rejectQuestion", { ...bo, questionId: await ask("Is it an anchor?") });
  const questionId = await ask("Is it heavy?");
  await ok("answerQuestion", { ...bo, questionId, body: { answer: "yes" } });
  const { guess } = await ok("makeGuess", { ...ada, body: { sculptureId, word: "anvil" } });
  await ok("judgeGuess", { ...bo, guessId: guess.id, body: { outcome: "wrong" } });
  await ok("throwLightning", { ...ada, body: { count: 2 } });
  await ok("askLetter", { ...ada, body: { sculptureId, position: 2 } });
  await ok("passAction", ada);

  const cluesOf = async (viewer) => [
    (await ok("listLetters", viewer)).items[0].value,
    (await ok("listGuesses", viewer)).items[0].word,
  ];
  midway = {
    clues: await Promise.all([ada, bo, cy, { gameId }].map(cluesOf)),
    record: await attempt("getRecord", ada),
    events: await eventsOf(table),
  };
  game = (await playToEnd(table)).answer.game;
  record = await ok("getRecord", { gameId });
});

describe("a whole game", () => {
  test("shows a letter and a guess only to their player and the sculptor", () => {
    const [known, hidden] = [
      ["n", "anvil"],
      [null, null],
    ];
    expect(midway.clues).toEqual([known, known, hidden, hidden]);
  });

  test("has no record before the end", () => {
    expect(midway.record).toBe("409 game_not_finished");
  });

  test("ends with the best player as winner, and takes no more moves", async () => {
    const best = Math.max(...game.players.map(({ score }) => score));
    const winners = game.players.filter(({ score }) => score === best);
    expect(game.result.winnerIds).toEqual(winners.map(({ id }) => id));
    expect(game.waiting).toBeNull();
    expect(game.you.legalActions).toEqual([
      { operationId: "rematch" },
      { operationId: "sendMessage" },
      { operationId: "withdrawContent", playerIds: [game.you.playerId] },
    ]);
    expect(await attempt("rollDie", table.seats[0])).toBe("409 game_finished");
  });

  test("has the same record for everyone, with every word and event", async () => {
    expect(await ok("getRecord", table.seats[1])).toEqual(record);
    expect(record).toMatchObject({ result: game.result, players: game.players });
    const words = record.sculptures.map(({ id, word }) => [id, word]);
    expect(Object.fromEntries(words)).toEqual(table.words);
    expect(record.events).toHaveLength(game.version);
    expect(record.questions.map(({ status }) => status)).toEqual(["rejected", "answered"]);
    expect(record.letters[0].value).toBe("n");
    expect(record.guesses[0]).toMatchObject({ word: "anvil", outcome: "wrong" });
  });

  test("reveals a seed that gives the commitment and every roll, as the spec says", async () => {
    const { seed, commitment } = record.dice;
    const hex = Array.from(await sha256(seed), (byte) => byte.toString(16).padStart(2, "0"));
    expect(hex.join("")).toBe(commitment);
    const rolls = record.events.filter(({ type }) => type === "die_rolled");
    expect(rolls.length).toBeGreaterThan(10);
    for (const [index, { value }] of rolls.entries()) {
      const byte = (await sha256(`${seed}:${index + 1}`)).find((each) => each < 252);
      expect(value).toBe((byte % 6) + 1);
    }
  });

  test.each([
    ["listQuestions", "questions"],
    ["listLetters", "letters"],
    ["listGuesses", "guesses"],
  ])("%s agrees with the record, and filters by sculpture", async (operationId, field) => {
    expect((await ok(operationId, { gameId })).items).toEqual(record[field]);
    for (const sculptureId of ["s1", "s4"]) {
      const { items } = await ok(operationId, { gameId, query: { sculptureId } });
      expect(items).toEqual(record[field].filter((clue) => clue.sculptureId === sculptureId));
    }
  });
});

describe("its events", () => {
  test("are numbered from 1 with no gap, and look the same after the end", async () => {
    const events = await eventsOf(table);
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    expect(events.slice(0, midway.events.length)).toEqual(midway.events);
  });

  test("page from every cursor, across a snapshot and a restart", async () => {
    const events = await eventsOf(table);
    expect((await storedRows(table)).game[0].snapshot).not.toBeNull();
    await restart(table);
    for (let after = 0; after <= game.version; after++) {
      const limit = 1 + (after % 7);
      const nextAfter = Math.min(after + limit, game.version);
      expect(await ok("listEvents", { gameId, query: { after, limit } })).toEqual({
        events: events.slice(after, nextAfter),
        nextAfter,
        hasMore: nextAfter < game.version,
      });
    }
  });

  test("refuse a cursor from the future", async () => {
    const { body } = await call("listEvents", { gameId, query: { after: game.version + 1 } });
    expect(body.errors).toMatchObject([{ in: "query", pointer: "/after", code: "too_big" }]);
  });

  test("rebuild the same game with the snapshot and without it", async () => {
    const same = { ...(await watch(table)), serverTime: expect.any(String) };
    await restart(table);
    expect(await watch(table)).toEqual(same);
    await inStorage(table, ({ sql }) => {
      sql.exec("UPDATE game SET snapshot_shape = 0, snapshot = 'an older shape'");
    });
    await restart(table);
    expect(await watch(table)).toEqual(same);
  });
});

describe("the contract checker", () => {
  test.each([
    ["at the top", (body) => body],
    ["in an object", (body) => body.settings],
    ["in a list", (body) => body.players[1]],
    ["in a nullable object", (body) => body.result.standings[0]],
    ["in a union", (body) => body.events.at(-1)],
    ["inside a union", (body) => body.events.find(({ guess }) => guess).guess],
  ])("fails on an undeclared field %s", async (_where, pick) => {
    const response = await call("getRecord", { gameId });
    pick(response.body).leak = 1;
    expect(() => checkResponse("getRecord", response)).toThrow(/undeclared field \S*\/leak/);
  });

  test("fails on an undeclared status, content type or problem code", async () => {
    const refusal = await call("rollDie", table.seats[0]);
    const check = (change) => () => checkResponse("rollDie", { ...refusal, ...change });
    const headers = new Headers({ "Content-Type": "text/plain" });
    expect(check({ status: 418 })).toThrow("undeclared status");
    expect(check({ headers })).toThrow("undeclared content type");
    expect(check({ body: { ...refusal.body, code: "game_full" } })).toThrow("undeclared problem");
  });

  test("fails on a missing field or a malformed time", async () => {
    const response = await call("getGame", { gameId });
    const check = (change) => () =>
      checkResponse("getGame", { ...response, body: { ...response.body, ...change } });
    expect(check({ version: undefined })).toThrow("version");
    expect(check({ serverTime: "noon" })).toThrow("date-time");
  });
});
