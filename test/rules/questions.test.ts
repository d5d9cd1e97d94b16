import { expect, test } from "vitest";
import { QuestionId } from "../../src/protocol/ids";
import { ask, guess, letter, lightning, pass } from "./commands";
import { givenQuestion, p1, p2 } from "./given";

// With no window after the action, the next turn shows at once.
const noWindow = { lightningWindowMs: 0 };

test("R10 a question is public, and only its sculptor answers", () => {
  const game = givenQuestion().act(p1, ask(5, "Is it cold?"));
  const questionId = QuestionId.parse("q1");
  expect(game.awaits).toBe("answer p3");
  expect(game.refusal(p2, { type: "answerQuestion", questionId, answer: "no" })).toBe(
    "not_your_turn",
  );
  expect(game.refusal(p2, { type: "rejectQuestion", questionId })).toBe("not_your_turn");
  expect(game.refusal(p1, ask(5))).toBe("not_your_turn");
  expect(game.answer("yes").clues().questions).toMatchObject([
    { text: "Is it cold?", answer: "yes" },
  ]);
});

test.each(["yes", "possibly", "dont_know"] as const)(
  "R10 the answer %s fixes the round's sculpture, and the round goes on",
  (answer) => {
    const game = givenQuestion().hear(3, answer, answer, answer);
    expect(game.view().waiting).toMatchObject({ kind: "question", playerIds: [p1], noCount: 0 });
    expect(game.refusal(p1, ask(4))).toBe("round_sculpture_fixed");
  },
);

test.each([3, 5])("R10 after the first no about sculpture 3, round two may be about %i", (n) => {
  const game = givenQuestion().hear(3, "yes", "no").hear(n, "yes");
  expect(game.awaits).toBe("question p1");
  expect(game.refusal(p1, ask(7))).toBe("round_sculpture_fixed");
});

test("R10 the second no ends the turn, with no guess", () => {
  const game = givenQuestion(noWindow).hear(3, "no", "yes", "no");
  expect(game.awaits).toBe("move p2");
  expect(game.refusal(p1, guess(3))).toBe("not_your_turn");
});

test("R10 each question action starts afresh", () => {
  const game = givenQuestion().hear(5, "no", "yes").act(p1, pass).skipTo(p2).landOn("question");
  expect(game.view().waiting).toMatchObject({ noCount: 0, questionsLeft: 50, sculptureId: null });
});

test("R10 a round's sculpture is fixed only while it is a target", () => {
  const game = givenQuestion().hear(3, "yes").act(p1, lightning(), guess(3));
  expect(game.hear(5, "yes").refusal(p1, ask(7))).toBe("round_sculpture_fixed");
});

test("R10 a guess ends the turn, right or wrong, before any question too", () => {
  expect(givenQuestion(noWindow).act(p1, guess(3)).awaits).toBe("move p2");
  expect(givenQuestion(noWindow).act(p1, guess(3, "cat")).judge("wrong").awaits).toBe("move p2");
});

test("R10 the guess may be at any target, in either round", () => {
  const game = givenQuestion().hear(3, "yes");
  expect(game.refusal(p1, guess(7))).toBeUndefined();
  expect(game.hear(3, "no", "yes").refusal(p1, guess(7))).toBeUndefined();
});

test("R10 the asker may pass, but gets no letter", () => {
  const game = givenQuestion(noWindow).hear(3, "yes");
  expect(game.refusal(p1, letter(3))).toBe("wrong_action");
  expect(game.act(p1, pass).awaits).toBe("move p2");
});

test("R10 after 50 questions, over both rounds, only a guess or a pass is left", () => {
  const game = givenQuestion().hear(3, "no");
  for (let n = 2; n <= 50; n++) game.hear(5, "yes");
  expect(game.refusal(p1, ask(5))).toBe("question_limit_reached");
  expect(game.refusal(p1, guess(5))).toBeUndefined();
  expect(game.refusal(p1, pass)).toBeUndefined();
});

test("R11 a rejection is public, is not a no, and fixes no sculpture", () => {
  const game = givenQuestion().hear(5, "no").act(p1, ask(3, "Is it a candle?")).reject();
  expect(game.clues().questions[1]).toMatchObject({ status: "rejected", answer: null });
  expect(game.view().waiting).toMatchObject({ kind: "question", noCount: 1 });
  expect(game.refusal(p1, ask(7))).toBeUndefined();
});

test("R11 a rejection does not free the round's sculpture", () => {
  const game = givenQuestion().hear(3, "yes").act(p1, ask(3)).reject();
  expect(game.refusal(p1, ask(7))).toBe("round_sculpture_fixed");
});

test("R11 rejections count toward the 50", () => {
  const game = givenQuestion();
  for (let n = 1; n <= 50; n++) game.act(p1, ask(3)).reject();
  expect(game.refusal(p1, ask(3))).toBe("question_limit_reached");
});
