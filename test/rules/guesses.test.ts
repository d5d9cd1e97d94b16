import { describe, expect, test } from "vitest";
import { GuessId } from "../../src/protocol/ids";
import { guess, wordOf } from "./commands";
import { givenQuestion, p1, p2, p3 } from "./given";

test("R13 the word guessed is secret, but who guessed where, and the verdict, are public", () => {
  const game = givenQuestion().act(p1, guess(3, "torch"));
  expect(game.view(p2).waiting).toMatchObject({ guess: { word: "torch" } });
  expect(game.view(p3).waiting).toMatchObject({ guess: { word: null } });
  game.judge("wrong");
  expect([p1, p2, p3].map((id) => game.clues(id).guesses[0]?.word)).toEqual([
    "torch",
    "torch",
    null,
  ]);
  expect(game.clues().guesses).toMatchObject([
    { playerId: p1, sculptureId: "s3", outcome: "wrong" },
  ]);
});

test("R13 a wrong guess costs nothing, and the sculpture stays a target", () => {
  const game = givenQuestion();
  const before = game.view().players;
  expect(game.act(p1, guess(3, "torch")).judge("wrong").view().players).toEqual(before);
  expect(game.solve(p1, 3).sculpture(3).solvedBy).toEqual([p1]);
});

describe.each(["sculptor", "automatic"] as const)("with judging %s", (judging) => {
  test.each(["candle", "CAN-DLE", "taper"])("R13 the match %s is right at once", (word) => {
    const game = givenQuestion({ judging, riddles: { 3: { aliases: ["wick", "taper"] } } });
    expect(game.act(p1, guess(3, word)).clues().guesses).toMatchObject([{ outcome: "right" }]);
    expect(game.sculpture(3).solvedBy).toEqual([p1]);
  });
});

test("R13 any other guess goes to the sculptor alone, who may accept it", () => {
  const game = givenQuestion().act(p1, guess(3, "candel"));
  const guessId = GuessId.parse("g1");
  expect(game.awaits).toBe("verdict p2");
  expect(game.scores).toEqual([0, 0, 0, 0]);
  expect(game.refusal(p1, { type: "judgeGuess", guessId, outcome: "right" })).toBe("not_your_turn");
  expect(game.judge("right").scores).toEqual([5, -2, 0, 0]);
});

test("R13 neither a spelling nor another sculpture's word is a match", () => {
  for (const word of ["lazhu", wordOf(4)]) {
    const game = givenQuestion({ riddles: { 3: { spelling: "lazhu" } } });
    expect(game.act(p1, guess(3, word)).awaits).toBe("verdict p2");
  }
});

test("R13 with automatic judging any other guess is wrong at once", () => {
  const game = givenQuestion({ judging: "automatic" }).act(p1, guess(3, "candel"));
  expect(game.clues().guesses).toMatchObject([{ outcome: "wrong" }]);
  expect(game.runOut().awaits).toBe("move p2");
});
