import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits";
import {
  attempt,
  call,
  eventsOf,
  landOnQuestion,
  lobby,
  ok,
  seatIn,
  startPlay,
  watch,
} from "./api";
import { restart, storedRows } from "./room";

const listOf = (count) => Array.from({ length: count }, (_, n) => ({ word: `Wort${n}x` }));
const wordsOf = async (seat) => (await ok("getGame", seat)).you.words;
const draft = (word, more) => ({ word, description: "A lump", ...more });

async function tableWith(items, { players = 3, isRequired, settings } = {}) {
  const table = await lobby(players, settings);
  await ok("setDeck", { ...table.seats[0], body: { items, isRequired } });
  return table;
}

async function dealt(...given) {
  const table = await tableWith(...given);
  await ok("startGame", table.seats[0]);
  return table;
}

async function faultOf(items) {
  const { seats } = await lobby(1);
  const { status, body } = await call("setDeck", { ...seats[0], body: { items } });
  expect([status, (await watch(seats[0])).deck]).toEqual([400, null]);
  return body.errors.map(({ pointer, code }) => `${pointer} ${code}`);
}

describe("setting a deck", () => {
  test("every seat reads it, and nobody else", async () => {
    const first = { word: "足", aliases: ["脚"], spelling: "あし" };
    const { gameId, seats } = await tableWith([first, ...listOf(11)], { isRequired: true });
    const { items, isRequired } = await ok("getDeck", seats[2]);
    expect([items.length, isRequired]).toEqual([12, true]);
    expect(items.slice(0, 2)).toEqual([first, { word: "Wort0x", aliases: [], spelling: null }]);
    expect((await watch({ gameId })).deck).toEqual({ count: 12, isRequired: true });
    expect(await attempt("getDeck", { gameId })).toBe("401 unauthorized");
    expect(await attempt("getMedia", { gameId, mediaId: "deck" })).toMatch(/^4/);
    expect(await attempt("setDeck", { ...seats[0], body: { items } })).toBe("200");
  });

  test("it is the host's to set and remove, in the lobby", async () => {
    const [host, guest] = (await tableWith(listOf(12))).seats;
    const body = { items: listOf(13) };
    expect(await attempt("setDeck", { ...guest, body })).toBe("403 not_host");
    expect(await attempt("removeDeck", guest)).toBe("403 not_host");
    expect((await ok("removeDeck", host)).game.deck).toBe(null);
    expect((await storedRows(host)).media).toEqual([]);
    expect(await attempt("removeDeck", host)).toBe("404 deck_not_found");
    expect(await attempt("getDeck", host)).toBe("404 deck_not_found");
    await ok("startGame", host);
    expect(await wordsOf(host)).toEqual([]);
    expect(await attempt("setDeck", { ...host, body })).toBe("409 game_started");
  });

  test("a late repeat doesn't bring back a deck that was replaced", async () => {
    const [host] = (await lobby(1)).seats;
    const first = { ...host, key: "first", body: { items: listOf(12) } };
    await ok("setDeck", first);
    await ok("setDeck", { ...host, body: { items: listOf(20) } });
    const { events, game } = await ok("setDeck", first);
    expect([events[0].deck.count, game.deck.count]).toEqual([12, 20]);
    expect((await ok("getDeck", host)).items).toHaveLength(20);
  });

  test("duplicates count once, and accents keep words apart", async () => {
    const same = ["Bär", "bär", " BÄR ", "Ba\u0308r", "Bar", "T-Shirt", "t shirt", "ネコ", "ねこ"];
    const { seats } = await tableWith([...same.map((word) => ({ word })), ...listOf(8)]);
    const words = (await ok("getDeck", seats[0])).items.map(({ word }) => word);
    expect([words.length, ...words.slice(0, 4)]).toEqual([12, "Bär", "Bar", "T-Shirt", "ネコ"]);
  });

  test("the bounds are on different words", async () => {
    expect(await faultOf([...listOf(11), ...listOf(11)])).toEqual(["/items too_small"]);
    expect(await faultOf(listOf(10_001))).toEqual(["/items too_big"]);
    const table = await tableWith([...listOf(10_000), ...listOf(50)]);
    expect((await watch(table)).deck.count).toBe(10_000);
  });

  test.each([
    [{ word: "?!" }, "/items/17/word invalid_value"],
    [{ word: "Hund", aliases: ["Köter", ""] }, "/items/17/aliases/1 too_small"],
    [{ word: "Hund", translation: "dog" }, "/items/17/translation unknown_field"],
    ["Hund", "/items/17 invalid_type"],
  ])("%j is refused with its place", async (entry, fault) => {
    expect(await faultOf(listOf(30).with(17, entry))).toEqual([fault]);
  });

  test("of a body full of faults, only the first is looked at", async () => {
    const faults = Array(400_000).fill(1);
    expect(await faultOf(faults)).toEqual(["/items/0 invalid_type"]);
    expect(await faultOf([{ word: "a", aliases: faults }])).toEqual([
      "/items/0/aliases/0 invalid_type",
    ]);
  });

  test("the largest body is taken, and one byte more is not", async () => {
    const [host] = (await lobby(1)).seats;
    const items = listOf(10_000).map(({ word }) => ({ word: word + "語".repeat(27) }));
    const json = JSON.stringify({ items });
    const raw = json + " ".repeat(LIMITS.deckBytes - new Blob([json]).size);
    expect(await attempt("setDeck", { ...host, raw })).toBe("200");
    expect((await ok("getDeck", host)).items.at(-1).word).toBe(items.at(-1).word);
    expect(await attempt("setDeck", { ...host, raw: `${raw} ` })).toBe("413 body_too_large");
  });
});

describe("the deal", () => {
  test.each([
    [12, 6, 2],
    [14, 3, 4],
    [500, 3, 12],
  ])("%i words among %i people make %i each, and no two alike", async (count, players, each) => {
    const { seats } = await dealt(listOf(count), { players });
    const shares = await Promise.all(seats.map(wordsOf));
    expect(shares.map(({ length }) => length)).toEqual(Array(players).fill(each));
    expect(new Set(shares.flat().map(({ word }) => word)).size).toBe(players * each);
  });

  test("a share is in its player's view, and nowhere else", async () => {
    const { gameId, seats } = await dealt(listOf(100));
    const own = (await wordsOf(seats[1])).map(({ word }) => word);
    const seen = async (seat) =>
      JSON.stringify([await ok("getGame", seat), await eventsOf(seat)]).match(/Wort\d+x/g) ?? [];
    expect([await seen(seats[1]), await seen({ gameId })]).toEqual([own, []]);
    await ok("endGame", seats[0]);
    expect(JSON.stringify(await ok("getRecord", { gameId }))).not.toMatch(/Wort/);
  });

  test("the same dice deal differently, and a restart changes no share", async () => {
    const [one, other] = [await dealt(listOf(100)), await dealt(listOf(100))];
    const share = await wordsOf(one.seats[0]);
    expect(await wordsOf(other.seats[0])).not.toEqual(share);
    await restart(one);
    expect(await wordsOf(one.seats[0])).toEqual(share);
  });

  test("a table that starts by itself deals too, and to no bot", async () => {
    const settings = { maxPlayers: 3, startSeconds: 600 };
    const [host] = (await tableWith(listOf(12), { players: 1, isRequired: true, settings })).seats;
    const { game } = await ok("addBots", { ...host, body: { count: 2 } });
    expect(game.you.words).toHaveLength(12);
  });

  test("the log and the snapshot don't grow with the deck, which outlasts the sculpting", async () => {
    const sizeWith = async (count) => {
      const table = await startPlay(await tableWith(listOf(count)));
      expect((await ok("getDeck", table.seats[1])).items).toHaveLength(count);
      expect(await wordsOf(table.seats[1])).toEqual([]);
      const { media: _deck, ...rest } = await storedRows(table);
      return JSON.stringify(rest).length;
    };
    expect((await sizeWith(10_000)) - (await sizeWith(36))).toBeLessThan(200);
  });

  test("a rematch keeps the deck, and deals afresh", async () => {
    const { seats } = await dealt(listOf(100), { isRequired: true });
    const [deck, share] = [await ok("getDeck", seats[0]), await wordsOf(seats[1])];
    await ok("endGame", seats[0]);
    const next = [];
    for (const seat of [seats[1], seats[0], seats[2]]) next.push(seatIn(await ok("rematch", seat)));
    expect((await ok("rematch", seats[1])).playerId).toBe(next[0].playerId);
    expect(await ok("getDeck", next[2])).toEqual(deck);
    const { words } = (await ok("startGame", next[0])).game.you;
    expect(words).toHaveLength(12);
    expect(words).not.toEqual(share);
  });
});

describe("sculpting from it", () => {
  const items = listOf(36).map(({ word }) => ({ word, aliases: [`${word}e`], spelling: "vort" }));

  test("a required word is one of your own, however it is typed", async () => {
    const [ada, bo] = (await dealt(items, { isRequired: true })).seats;
    const [[own], [theirs]] = [await wordsOf(ada), await wordsOf(bo)];
    for (const word of ["Hund", theirs.word])
      expect(await attempt("addSculpture", { ...ada, body: draft(word) })).toBe(
        "422 word_not_dealt",
      );
    const { sculpture } = await ok("addSculpture", { ...ada, body: draft(own.word.toUpperCase()) });
    const reworked = { ...ada, sculptureId: sculpture.id, body: draft("Hund") };
    expect(await attempt("replaceSculpture", reworked)).toBe("422 word_not_dealt");
  });

  test("a dealt word brings its aliases and spelling, unless others are sent", async () => {
    const [ada] = (await dealt(items)).seats;
    const [own] = await wordsOf(ada);
    const add = async (body) => (await ok("addSculpture", { ...ada, body })).sculpture;
    expect(await add(draft(own.word))).toMatchObject(own);
    const bare = { aliases: [], spelling: null };
    expect(await add(draft(own.word, bare))).toMatchObject(bare);
    expect(await add(draft("Hund"))).toMatchObject(bare);
  });
});

test.each([
  [false, "ano", "right"],
  [true, "ano", "pending"],
  [true, "AÑO", "right"],
])("with exactAccents %s, the guess %s at año is %s", async (exactAccents, word, outcome) => {
  const { seats } = await lobby(3, { exactAccents });
  await ok("startGame", seats[0]);
  for (const seat of seats) {
    for (const each of ["año", "dos", "tres"])
      await ok("addSculpture", { ...seat, body: draft(each) });
    await ok("finishSculpting", seat);
  }
  await landOnQuestion(seats[0]);
  const { guess } = await ok("makeGuess", { ...seats[0], body: { sculptureId: "s4", word } });
  expect(guess.outcome).toBe(outcome);
});
