import { afterAll, beforeAll, expect, test } from "vitest";
import { startServer } from "../../src/cli/server";
import { createClient, isProblem } from "../../src/client";
import { fetchDeck, playBot, seatBots, seededRandom } from "../../src/client/bots";
import { wholeDeck } from "../../src/words/deck";

let server = null;
let client = null;
beforeAll(async () => {
  server = await startServer();
  client = createClient({ baseUrl: server.url });
});
afterAll(() => server.stop());

async function table(bots, { name, ...settings } = {}) {
  const host = await client.createGame({
    name,
    settings: { diceSeed: "clay", lightningWindowMs: 0, ...settings },
  });
  const seats = await seatBots(client, host.gameId, bots);
  await host.startGame();
  return { host, seats };
}

const playAll = (seats, options) =>
  Promise.all(
    seats.map((seat, index) => playBot(seat, { random: seededRandom(index), ...options })),
  );

async function until(viewer, holds) {
  for await (const { game } of viewer.follow()) if (holds(game)) return;
}

test.each(["en", "zh-TW"])("bots deduce words and answer truly in %s", async (language) => {
  const deck = await fetchDeck(client, language);
  const { host, seats } = await table(4, { goal: 40 });
  await playAll(seats, { deck });

  const { sculptures, questions, guesses } = await host.getRecord();
  expect(new Set(sculptures.map(({ word }) => word)).size).toBe(8);
  expect(sculptures.filter(({ imageUrl }) => !imageUrl)).toEqual([]);
  const solves = guesses.filter(({ outcome }) => outcome === "right").length;
  expect(solves).toBeGreaterThan(9);
  // Blind guessing would go through half of the deck for each solve.
  expect(guesses.length / solves).toBeLessThan(2.5);
  expect(questions.length).toBeGreaterThan(10);
  for (const { sculptureId, text, answer } of questions) {
    const { word } = sculptures.find(({ id }) => id === sculptureId);
    const card = deck.items.find((item) => item.word === word);
    const { id } = deck.traits.find((trait) => trait.questions.includes(text));
    const unlessYes = card.possibleTraits.includes(id) ? "possibly" : "no";
    expect(answer, `${word}: ${text}`).toBe(card.traits.includes(id) ? "yes" : unlessYes);
  }
});

test("bots finish against off-deck words and answers given at random", async () => {
  const deck = await fetchDeck(client);
  const { host, seats } = await table(2, { name: "badger" });
  for (const word of ["zeitgeist", "quasar", "fjord"]) {
    await host.addSculpture({ word, description: "A lump" });
  }
  await host.finishSculpting();
  const random = seededRandom(7);
  function act({ kind, id: waitingId, question, guess }) {
    const answer = ["yes", "no", "possibly", "dont_know"][Math.floor(random() * 4)];
    if (kind === "move") return host.rollDie({ waitingId });
    if (kind === "verdict") return host.judgeGuess({ guessId: guess.id, outcome: "wrong" });
    if (kind !== "answer") return host.passAction({ waitingId });
    if (random() < 0.2) return host.rejectQuestion({ questionId: question.id });
    return host.answerQuestion({ questionId: question.id, answer });
  }
  async function person() {
    for await (const { game } of host.follow()) {
      if (game.phase === "finished") return;
      if (!game.waiting.playerIds.includes(host.playerId)) continue;
      await act(game.waiting).catch((error) => {
        if (!isProblem(error) || error.status !== 409) throw error;
      });
    }
  }
  await Promise.all([person(), playAll(seats, { deck })]);

  const { result, questions, guesses } = await host.getRecord();
  expect(result.reason).toBe("goal_reached");
  expect(questions.some(({ sculptorId }) => sculptorId === host.playerId)).toBe(true);
  const tries = [
    ...questions.map(({ sculptureId, text }) => `${sculptureId} ${text}`),
    ...guesses.map(({ sculptureId, playerId, word }) => `${sculptureId} ${playerId} ${word}`),
  ];
  expect(tries).toEqual([...new Set(tries)]);
});

test("bots stop when aborted or removed, and resume in mid-game", async () => {
  const deck = await fetchDeck(client);
  const { host, seats } = await table(4, { goal: 10 });
  const stop = new AbortController();
  const playing = playAll(seats, { deck, pauseMs: 20, signal: stop.signal });
  await until(host, ({ turn }) => turn?.number >= 3);
  stop.abort();
  await playing;
  expect((await host.getGame()).phase).toBe("playing");

  const removed = playBot(seats[0], { deck });
  await host.removePlayer({ playerId: seats[0].playerId });
  await removed;
  await playAll(seats.slice(1), { deck });
  expect((await host.getRecord()).result.reason).toBe("goal_reached");
});

test("too many bots are refused before any joins", async () => {
  const host = await client.createGame();
  await expect(seatBots(client, host.gameId, 7)).rejects.toThrow("room for 6");
  expect((await host.getGame()).players).toEqual([]);
});

test("a fetched deck is the server's own, with its translations", async () => {
  const cards = ({ language, traits, items }) => ({ language, traits, items: new Set(items) });
  const [fetched, own] = [await fetchDeck(client, "zh"), await wholeDeck("zh-TW")];
  expect(cards(fetched)).toEqual(cards(own));
  expect(fetched.translations.map(({ language, items }) => [language, items.length])).toEqual([
    ["en", own.items.length],
  ]);
});

test("bots decline the lightning windows that they don't want", async () => {
  const deck = await fetchDeck(client);
  // A window that stayed open would outlast the test.
  const { host, seats } = await table(3, { goal: 10, lightningWindowSeconds: 60 });
  await playAll(seats, { deck });
  const types = new Set();
  for await (const { events, game } of host.follow()) {
    for (const { type } of events) types.add(type);
    if (game.phase === "finished" && types.has("game_finished")) break;
  }
  expect(types).toContain("lightning_declined");
});
