import { expect, test } from "vitest";
import { call, inPlay, landOnQuestion, ok, playToEnd, watch } from "./api";
import { socket, sse } from "./streams";

const query = { narrate: "en" };

test("writes, reads and streams tell one story, and only to those who ask", async () => {
  const table = await inPlay();
  const [ada] = table.seats;
  const { version: after } = await watch(table);
  const [plain, ...narrated] = [
    await socket({ ...ada, after }),
    await socket({ ...ada, after, query }),
    await sse({ ...ada, after, query }),
  ];
  const { events, game } = await ok("spendGems", { ...ada, query, body: { gems: 3 } });
  expect(events.map(({ text }) => text)).toEqual([
    "Ada pays 3 gems, and has 9 left.",
    "Ada visits the dwarf.",
    null,
  ]);
  expect(game.waiting.text).toBe("Ada may ask for a letter or pass.");
  for (const stream of narrated) expect(await stream.reach(game.version)).toEqual(events);
  expect((await plain.reach(game.version))[0]).not.toHaveProperty("text");
  const page = await ok("listEvents", { ...ada, query: { after, include: "game", ...query } });
  expect(page).toMatchObject({ events, game: { waiting: game.waiting } });
});

test("narrate is no part of a request's idempotency", async () => {
  const key = crypto.randomUUID();
  const { game, token } = await ok("createGame", { key, body: { name: "Ada" } });
  const again = await ok("createGame", { key, query: { narrate: "zh" }, body: { name: "Ada" } });
  expect([again.token, again.events[0].text]).toEqual([token, "遊戲開桌了。"]);
  const write = { gameId: game.id, token, key: "k", body: { text: "Hi" } };
  await ok("sendMessage", { ...write, query });
  expect((await ok("sendMessage", write)).message.id).toBe("m1");
});

test("an unknown language names those that there are, and changes nothing", async () => {
  const table = await inPlay();
  const { version } = await watch(table);
  const { body } = await call("rollDie", { ...table.seats[0], query: { narrate: "tlh" } });
  expect(body.errors).toMatchObject([
    { pointer: "/narrate", detail: expect.stringContaining("de, en, es") },
  ]);
  expect((await watch(table)).version).toBe(version);
});

test("include=clues gives each viewer the three lists", async () => {
  const table = await inPlay(3, { goal: 8 });
  await landOnQuestion(table.seats[0]);
  await ok("makeGuess", { ...table.seats[0], body: { sculptureId: "s4", word: table.words.s4 } });
  const wordsOf = async (viewer) =>
    (await ok("getGame", { ...viewer, query: { include: "clues" } })).clues.guesses.map(
      ({ word }) => word,
    );
  expect([await wordsOf(table.seats[1]), await wordsOf(table.seats[2])]).toEqual([
    [table.words.s4],
    [null],
  ]);
  await playToEnd(table);
  const { clues } = await ok("getGame", { ...table, query: { include: "clues" } });
  const { questions, letters, guesses, events } = await ok("getRecord", { ...table, query });
  expect(clues).toEqual({ questions, letters, guesses });
  expect(events.find(({ type }) => type === "guess_made")).toMatchObject({
    text: expect.stringContaining(table.words.s4),
    isPrivate: false,
  });
});
