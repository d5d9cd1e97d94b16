import { expect, test } from "vitest";
import { judge } from "../../src/bots/answering";
import { traitReadings } from "../../src/bots/understanding/reading";
import { understand } from "../../src/bots/understanding/understand";
import { DECKS } from "./languages";

function verdictOn(language, concept, word) {
  const deck = DECKS[language];
  const sculptures = [{ id: "s1", ...deck.items.find((card) => card.concept === concept) }];
  return judge({ game: { sculptures }, deck }, { id: "g1", sculptureId: "s1", word }).input.outcome;
}

test.each([
  ["en", "bread", "pan", "wrong"],
  ["en", "bread", "麵包", "right"],
  ["en", "apple", "Apfel", "wrong"],
  ["es", "bread", "el pan", "right"],
  ["es", "frying_pan", "pan", "wrong"],
  ["de", "apple", "ein Apfel", "right"],
  ["de", "apple", "kein Apfel", "wrong"],
  ["de", "apple", "apple", "wrong"],
  ["ja", "cloud", "くも", "right"],
])("at a table in %s, a bot with %s calls %s %s", (language, concept, word, outcome) => {
  expect(verdictOn(language, concept, word)).toBe(outcome);
});

test.each(Object.keys(DECKS))("bots follow each of the deck's own questions in %s", (language) => {
  const deck = DECKS[language];
  const misread = deck.traits.flatMap(({ id, questions }) =>
    questions.filter((text) => understand(deck, text) !== traitReadings(deck).get(id)),
  );
  expect(misread).toEqual([]);
});

test.each([
  ["de", "ist es suess", "sweet"],
  ["es", "esta vivo?", "alive"],
  ["de", "Is it an animal?", undefined],
  ["en", "Ist es ein Tier?", undefined],
])("at a table in %s, %j asks about %s", (language, text, trait) => {
  const deck = DECKS[language];
  expect(understand(deck, text)).toBe(traitReadings(deck).get(trait));
});
