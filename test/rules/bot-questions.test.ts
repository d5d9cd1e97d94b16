import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHINESE } from "../../src/bots/understanding/chinese/grammar";
import { ENGLISH } from "../../src/bots/understanding/english/grammar";
import { entriesIn, lexiconOf } from "../../src/bots/understanding/lexicon";
import { conceptNamed, isNameAmong } from "../../src/bots/understanding/names";
import { answerAt, readingOf, traitReadings, YES } from "../../src/bots/understanding/reading";
import { understand } from "../../src/bots/understanding/understand";
import { DECKS } from "./languages";

const DECK = DECKS.en;

function ask(concept, text, deck = DECK) {
  const card = deck.items.findIndex((item) => item.concept === concept);
  if (card < 0) throw new Error(`There is no ${concept}`);
  return answerAt(understand(deck, text), card);
}

describe.each(["en", "zh-TW"])("at a table in %s", (language) => {
  const deck = DECKS[language];

  test.each([
    // Fragments, statements and slips.
    ["made of wood?", "guitar", "banana"],
    ["in the bathroom", "toothbrush", "lion"],
    ["It's heavy", "piano", "feather"],
    ["is it an anmial", "cat", "car"],
    ["dose it have wings", "owl", "dog"],
    ["Is it something you would find in a kitchn?", "whisk", "bus"],
    ["ＩＳ ＩＴ ＲＥＤ？ 🤔", "cherry", "lemon"],
    ["is it found on earth>", "cat", "moon"],
    ["Is it used for storage?", "suitcase", "bathtub"],
    ["is it non-living", "hammer", "cat"],
    // The same word in another role.
    ["is it orange", "carrot", "lemon"],
    ["is it an orange", "orange", "carrot"],
    ["can it be eaten", "pizza", "lion"],
    ["does it eat", "lion", "pizza"],
    ["can it fly", "owl", "car"],
    ["can you fly it", "airplane", "owl"],
    ["is it inside", "sofa", "whale"],
    ["can you put things inside it", "basket", "sofa"],
    ["can you go inside it", "house", "basket"],
    ["does it live in water", "shark", "submarine"],
    // Size and weight.
    ["smaller than a breadbox?", "key", "sofa"],
    ["is it bigger then my hand", "dog", "coin"],
    ["Is it larger than a giraffe?", "castle", "horse"],
    ["does it weigh more than a dog", "cow", "book"],
    // Names, and questions in parts.
    ["banana?", "banana", "pear"],
    ["is it a lady bug", "ladybug", "bee"],
    ["is it a watering can", "watering_can", "bucket"],
    ["is it a fish", "shark", "whale"],
    ["is it a red fruit", "cherry", "fire_engine"],
    ["is it a man-made object", "hammer", "tree"],
    ["is it a hand held device", "flashlight", "refrigerator"],
    ["an animal with four legs?", "horse", "table"],
    ["does it have wings or fins", "shark", "dog"],
    ["is it red, green or yellow", "lemon", "elephant"],
    // Chinese.
    ["是不是水果", "mango", "carrot"],
    ["有沒有翅膀？", "bee", "pig"],
    ["会飞吗", "eagle", "penguin"],
    ["用金屬製成的嗎", "fork", "sock"],
    ["在家里能找到吗", "sofa", "whale"],
    ["生活在海裡嗎", "whale", "submarine"],
    ["比一隻狗還小嗎", "mouse", "cow"],
    ["是紅色的水果嗎", "strawberry", "banana"],
    ["是香蕉嗎", "banana", "apple"],
  ])("%s is yes for %s and no for %s", (text, yes, no) => {
    expect([ask(yes, text, deck), ask(no, text, deck)]).toEqual(["yes", "no"]);
  });

  test("every deck's own questions are understood as meant", () => {
    for (const { id, questions } of [deck, ...deck.translations].flatMap(({ traits }) => traits)) {
      for (const text of questions) {
        expect(understand(deck, text), text).toBe(traitReadings(deck).get(id));
      }
    }
  });

  test("a name is known in every language", () => {
    const cards = [deck, ...deck.translations].flatMap(({ items }) => items);
    expect(cards.filter(({ word, concept }) => conceptNamed(deck, word) !== concept)).toEqual([]);
    const names = ["香蕉", "一根香蕉", "A Banana!", "bananas", "not a banana", "constructor"];
    expect(names.filter((name) => conceptNamed(deck, name) === "banana")).toEqual(
      names.slice(0, 4),
    );
  });
});

test.each([
  "is it not alive",
  "isn't it red?",
  "is it never red",
  "is it unbreakable",
  "was it ever alive",
  "is it too big to carry",
  "is it big or small",
  "is it a light color",
  "is it part of a bicycle",
  "is it a cephalopod",
  "is it mental",
  "what color is it",
  "does it start with a b",
  "can it swing",
  "constructor",
  "🍌?",
  "",
  "它不是動物嗎",
  "沒有腳嗎",
  "是動物還是植物",
  `is it ${"very ".repeat(90)}big`,
])("%j is declined", (text) => {
  expect(understand(DECK, text)).toBeUndefined();
});

test("a deck's questions may be reworded, and are never answered yes when negated", () => {
  const misread = [DECK, ...DECK.translations].flatMap(({ traits }) =>
    traits.flatMap(({ id, questions: [text] }) => {
      const isChinese = text.endsWith("？");
      const reworded = isChinese
        ? `請問，${text.replace(/^它/, "這個東西")}`
        : `so, ${text.toUpperCase()}`;
      const negated = text.replace(/(?<=\b(it|you|people|children)\b|它)|$/, (_, word) =>
        word ? " not" : "不",
      );
      const own = traitReadings(DECK).get(id);
      const isYes = (reading) => DECK.items.map((_, card) => answerAt(reading, card) === "yes");
      const wasYes = isYes(own);
      return [
        ...(isYes(understand(DECK, reworded)).join() === wasYes.join() ? [] : [reworded]),
        ...(isYes(understand(DECK, negated)).includes(true) ? [negated] : []),
      ];
    }),
  );
  expect(misread).toEqual([]);
});

test("what is half understood is a no where that half is, and otherwise unknown", () => {
  for (const text of ["Is it an animal that hibernates?", "is it an animal that can't fly"]) {
    expect([ask("hammer", text), ask("owl", text)]).toEqual(["no", "dont_know"]);
  }
  expect(ask("watermelon", "is it a big fruit")).toBe("dont_know");
  expect(ask("fire_engine", "is it a truck")).toBe("possibly");
});

test("a deck with the first release's traits and no translations answers only what it knows", () => {
  const traits = DECK.traits.slice(0, 24);
  const known = (ids) => ids.filter((id) => traits.some((trait) => trait.id === id));
  const items = DECK.items.map((card) => ({
    ...card,
    traits: known(card.traits),
    possibleTraits: known(card.possibleTraits),
  }));
  const old = { language: "en", languages: ["en"], traits, items };
  const texts = ["edible?", "banana", "bigger than me", "is it yellow", "bigger than an ant"];
  const answers = texts.map((text) => ask("banana", text, old));
  expect(answers).toEqual(["yes", "yes", "no", "dont_know", "dont_know"]);
});

test.each([
  ["English", ENGLISH],
  ["Chinese", CHINESE],
])("every %s phrase has one meaning, made of the deck's traits and concepts", (_, language) => {
  const { gist, concepts } = lexiconOf(DECK, language);
  for (const table of Object.values(language.tables)) {
    const meanings = new Map();
    const clashes = entriesIn(table).filter(([phrase, meaning]) => {
      const earlier = meanings.get(gist(phrase)) ?? meaning;
      meanings.set(gist(phrase), meaning);
      return !gist(phrase) || earlier !== meaning;
    });
    expect(clashes).toEqual([]);
    for (const meaning of new Set(meanings.values())) {
      expect(readingOf(DECK, meaning), meaning).toBeDefined();
      for (const name of meaning.match(/=\w+/g) ?? []) expect(readingOf(DECK, name)).toContain(YES);
    }
  }
  const others = entriesIn(language.tables.kinds).filter(([, meaning]) => meaning === "no");
  expect(others.filter(([noun]) => concepts.has(gist(noun).replaceAll(" ", "")))).toEqual([]);
});

test("a verdict allows an article or a plural, and no other word", () => {
  const guesses = ["A horse", "horses", "ponies", "house", "seahorse", "not a horse"];
  expect(guesses.filter((guess) => isNameAmong(DECK, ["horse", "pony"], guess))).toEqual(
    guesses.slice(0, 3),
  );
});

test("most of the questions that the phrases were tuned on stay understood", () => {
  const file = new URL("../fixtures/twenty-questions/tuning.txt", import.meta.url);
  const questions = readFileSync(file, "utf8").trim().split("\n");
  const understood = questions.filter((text) => understand(DECK, text));
  expect(understood.length / questions.length).toBeGreaterThan(0.75);
});
