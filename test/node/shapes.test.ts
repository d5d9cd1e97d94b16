import { afterAll, beforeAll, expect, test } from "vitest";
import { NO_CLUES } from "../../src/bots/clues";
import { sculpt } from "../../src/bots/sculptor";
import { SHAPES } from "../../src/bots/shapes";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { fetchDeck, playBot, seatBots, seededRandom } from "../../src/client/bots";
import { drawPicture } from "../../src/client/bots/pictures";

let server = null;
let client = null;
const decks = {};
beforeAll(async () => {
  server = await startServer();
  client = createClient({ baseUrl: server.url });
  const { languages } = await fetchDeck(client);
  for (const language of languages) decks[language] = await fetchDeck(client, language);
});
afterAll(() => server.stop());

const cardsOf = (shape, deck) => deck.items.filter((card) => shape.concepts.includes(card.concept));
const shapeOf = (word, deck) =>
  SHAPES.find((shape) => cardsOf(shape, deck).some((card) => card.word === word));
const moveFor = (game, random) => sculpt({ game, clues: NO_CLUES, deck: decks.en, random });

/** Whole words where a language has spaces, and any run of characters where it has none. */
function names(text, word) {
  const spaced = (each) => ` ${each.toLowerCase().replace(/[^a-z]+/g, " ")} `;
  return /^[a-z]/i.test(word) ? spaced(text).includes(spaced(word)) : text.includes(word);
}

async function table(count) {
  const host = await client.createGame({ settings: { diceSeed: "clay" } });
  const seats = await seatBots(client, host.gameId, count);
  await host.startGame();
  return { host, seats };
}

async function sculptAll(host, seats, deck) {
  const stop = new AbortController();
  const { signal } = stop;
  // The same numbers for every bot: only the deal keeps them apart.
  const bots = seats.map((seat) => playBot(seat, { deck, random: seededRandom(1), signal }));
  for await (const { game } of host.follow()) if (game.phase === "playing") break;
  stop.abort();
  await Promise.all(bots);
  const views = await Promise.all(seats.map((seat) => seat.getGame()));
  return views.flatMap(({ sculptures, you }) =>
    sculptures.filter(({ sculptorId }) => sculptorId === you.playerId),
  );
}

test("each shape fits at least four words of every deck, and at least 150 have one shape", () => {
  const concepts = SHAPES.flatMap((shape) => shape.concepts);
  expect(concepts).toEqual([...new Set(concepts)]);
  expect(concepts.length).toBeGreaterThanOrEqual(150);
  for (const shape of SHAPES) {
    expect(shape.concepts.length, shape.id).toBeGreaterThanOrEqual(4);
    for (const deck of Object.values(decks)) {
      expect(cardsOf(shape, deck), shape.id).toHaveLength(shape.concepts.length);
    }
  }
});

test("a shape's id and description name none of its words, in any deck", () => {
  for (const deck of Object.values(decks)) {
    expect(new Set(SHAPES.map((shape) => descriptionOf(shape, deck))).size).toBe(SHAPES.length);
    const named = SHAPES.flatMap((shape) =>
      cardsOf(shape, deck)
        .flatMap(({ word, aliases }) => [word, ...aliases])
        .filter((word) => names(shape.id, word) || names(descriptionOf(shape, deck), word))
        .map((word) => `${shape.id}: ${word}`),
    );
    expect(named).toEqual([]);
  }
});

test.each([
  [6, "en", 12],
  [3, "zh-TW", 9],
])("%i bots in %s show %i different shapes, each with a word that fits", async (n, tag, total) => {
  const { host, seats } = await table(n);
  const sculptures = await sculptAll(host, seats, decks[tag]);
  const { players } = await host.getGame();

  expect(new Set(sculptures.map(({ word }) => shapeOf(word, decks[tag]))).size).toBe(total);
  for (const { word, description, imageUrl, sculptorId } of sculptures) {
    const shape = shapeOf(word, decks[tag]);
    const { color } = players.find(({ id }) => id === sculptorId);
    expect(description).toBe(descriptionOf(shape, decks[tag]));
    const png = Buffer.from(await (await fetch(imageUrl)).arrayBuffer());
    expect(png.equals(drawPicture(shape.id, color)), word).toBe(true);
  }
});

test("whatever the deal, each of a shape's words is as likely as the others", async () => {
  const { seats } = await table(3);
  const game = await seats[0].getGame();
  const random = seededRandom(1);
  const moves = Array.from({ length: 9000 }, () => moveFor(game, random));
  const hand = SHAPES.filter(({ id }) => moves.some(({ shapeId }) => shapeId === id));
  expect(hand.length).toBeGreaterThanOrEqual(game.board.sculpturesEach);
  for (const shape of hand) {
    const words = moves.filter(({ shapeId }) => shapeId === shape.id).map((m) => m.input.word);
    for (const { word } of cardsOf(shape, decks.en)) {
      const share = words.filter((each) => each === word).length / words.length;
      expect(Math.abs(share - 1 / shape.concepts.length), word).toBeLessThan(0.05);
    }
  }
});

test("a bot keeps its hand when somebody leaves", async () => {
  const { host, seats } = await table(5);
  const before = moveFor(await seats[4].getGame(), seededRandom(1));
  await host.removePlayer({ playerId: seats[0].playerId });
  expect(moveFor(await seats[4].getGame(), seededRandom(1))).toEqual(before);
});

test("a bot that takes over a seat keeps a described draft, and drops a bare one", async () => {
  const { host, seats } = await table(3);
  await seats[0].addSculpture({ word: "apple", description: "A lump" });
  await seats[0].addSculpture({ word: "fjord" });
  const sculptures = await sculptAll(host, seats, decks.en);
  expect(sculptures[0]).toMatchObject({ word: "apple", description: "A lump", imageUrl: null });
  expect(sculptures.map(({ word }) => word)).not.toContain("fjord");
});

function descriptionOf({ id, description }, deck) {
  return deck.language === "en" ? description : deck.shapes[id];
}
