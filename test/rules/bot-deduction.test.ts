import { expect, test } from "vitest";
import { NO_CLUES } from "../../src/bots/clues";
import { decide } from "../../src/bots/decide";
import { bestQuestion, theoryOf } from "../../src/bots/deduction";
import { seededRandom } from "../../src/bots/random";
import { answerAt } from "../../src/bots/understanding/reading";
import { understand } from "../../src/bots/understanding/understand";
import { DECKS } from "./languages";

const SCULPTURE = { id: "s1", word: null, letterSource: "word" };

function theoryAfter(deck, answers, misses = []) {
  const questions = answers.map(([text, answer]) => ({ text, answer }));
  const guesses = misses.map((word) => ({ word, outcome: "wrong" }));
  return theoryOf(SCULPTURE, { questions, letters: [], guesses }, deck);
}

function decision(waiting, legalActions, sculpture = SCULPTURE, language = "en") {
  const game = {
    waiting: { playerIds: ["p1"], ...waiting },
    you: { playerId: "p1", legalActions },
    sculptures: [sculpture],
  };
  return decide({ game, clues: NO_CLUES, deck: DECKS[language], random: seededRandom(1) });
}

test.each(["en", "zh-TW"])("people's questions and misses narrow the word in %s", (language) => {
  const deck = DECKS[language];
  const conceptsAfter = (...clues) =>
    theoryAfter(deck, ...clues).candidates.map((card) => deck.items[card].concept);
  const answers = [
    ["a citrus fruit?", "yes"],
    ["does it remind you of summer", "no"],
  ];
  expect(conceptsAfter(answers)).toEqual(["lemon", "orange"]);
  expect(conceptsAfter([...answers, ["是橘色的嗎", "no"]])).toEqual(["lemon"]);
  expect(conceptsAfter(answers, ["檸檬"])).toEqual(["orange"]);
  expect(conceptsAfter(answers, ["Oranges"])).toEqual(["lemon"]);
  expect(conceptsAfter([["is it a pear", "yes"]])).toEqual(["pear"]);
});

test("a bot's questions find any word, or one of three, in twenty", () => {
  const deck = DECKS.en;
  for (let card = 0; card < deck.items.length; card += 3) {
    const answers = [];
    let theory = theoryAfter(deck, answers);
    while (theory.candidates.length > 3 && answers.length < 20) {
      const text = bestQuestion(theory, deck);
      answers.push([text, answerAt(understand(deck, text), card)]);
      theory = theoryAfter(deck, answers);
    }
    expect(theory.candidates).toContain(card);
    expect(theory.candidates.length, deck.items[card].word).toBeLessThanOrEqual(3);
  }
});

test.each([
  ["en", "banana", "香蕉", "right"],
  ["zh-TW", "香蕉", "Bananas", "right"],
  ["en", "banana", "蘋果", "wrong"],
  ["en", "quasar", "zeitgeist", "wrong"],
])("at a table in %s, for %s, the guess %s is %s", (language, word, guessed, outcome) => {
  const waiting = { kind: "verdict", guess: { id: "g1", sculptureId: "s1", word: guessed } };
  expect(decision(waiting, [], { ...SCULPTURE, word }, language).input.outcome).toBe(outcome);
});

test("a bot gives up on a word that fits no card, once its guesses have failed", () => {
  const about = (clues) =>
    Object.fromEntries(clues.map((clue, id) => [id, { sculptureId: "s1", ...clue }]));
  const sculptureIds = ["s1"];
  const legalActions = [
    ...["askQuestion", "askLetter", "makeGuess"].map((operationId) => ({
      operationId,
      sculptureIds,
    })),
    { operationId: "spendGems", max: 12 },
  ];
  const movesAfter = (misses) =>
    ["move", "question", "letter"].map((kind) => {
      const game = {
        waiting: { kind, playerIds: ["p1"], noCount: 0 },
        you: { playerId: "p1", legalActions },
        board: { tiles: ["question", "gem", "dragon", "dwarf", "gem", "dragon"] },
        players: [],
        sculptures: [SCULPTURE],
      };
      const clues = {
        ...NO_CLUES,
        questions: about([{ text: "a citrus fruit?", answer: "yes" }]),
        guesses: about(misses.map((word) => ({ word, outcome: "wrong" }))),
      };
      return decide({ game, clues, deck: DECKS.en, random: () => 0 }).operationId;
    });
  expect(movesAfter(["lemon"]).slice(0, 2)).toEqual(["spendGems", "makeGuess"]);
  expect(movesAfter(["lemon", "orange"])).toEqual(["rollDie", "passAction", "passAction"]);
});

test("an unwanted lightning window is declined only where the server offers that", () => {
  const waiting = { kind: "lightning_window" };
  const offered = [{ operationId: "throwLightning", max: 3 }, { operationId: "declineLightning" }];
  expect(decision(waiting, offered)).toEqual({ operationId: "declineLightning", input: {} });
  expect(decision(waiting, offered.slice(0, 1))).toBeUndefined();
});
