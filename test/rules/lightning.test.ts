import { expect, test } from "vitest";
import { ask, guess, letter, lightning, pass } from "./commands";
import {
  givenDrafts,
  givenDwarf,
  givenFinished,
  givenPlay,
  givenQuestion,
  p1,
  p2,
  p3,
  p4,
} from "./given";

test("R14 anyone may throw before a move, and at the dwarf", () => {
  for (const game of [givenPlay(), givenDwarf()]) {
    for (const id of [p1, p2, p3, p4]) expect(game.refusal(id, lightning())).toBeUndefined();
  }
});

test("R14 another's question action locks lightning, from the landing on", () => {
  const game = givenQuestion();
  const refusal = () => game.refusal(p3, lightning());
  expect(refusal()).toBe("lightning_locked");
  game.act(p1, ask(3));
  expect(refusal()).toBe("lightning_locked");
  game.answer("no");
  expect(refusal()).toBe("lightning_locked");
  expect(game.tokens).toEqual([3, 3, 3, 3]);
});

test("R14 a seat is told why it can't throw", () => {
  const why = (game, id) => game.view(id).you.lightningBlockedBy;
  expect(why(givenPlay(), p3)).toBeNull();
  expect(why(givenQuestion(), p1)).toBeNull();
  expect(why(givenQuestion(), p3)).toBe("lightning_locked");
  expect(why(givenPlay().act(p3, lightning(3)), p3)).toBe("not_enough_lightning");
  expect(why(givenDrafts(), p3)).toBe("not_playing");
  expect(why(givenFinished(), p3)).toBe("game_finished");
});

test("R14 the lock ends with the second no, the guess or the pass", () => {
  for (const game of [
    givenQuestion().hear(3, "no", "no"),
    givenQuestion().act(p1, guess(3)),
    givenQuestion().act(p1, guess(3, "torch")),
    givenQuestion().act(p1, pass),
  ]) {
    expect(game.refusal(p3, lightning())).toBeUndefined();
  }
});

test("R14 the asker may throw in their own question action, and the lock holds", () => {
  const game = givenQuestion().act(p1, lightning());
  expect(game.awaits).toBe("lightning_use p1");
  expect(game.refusal(p3, lightning())).toBe("lightning_locked");
  expect(game.act(p1, guess(3, "torch")).refusal(p3, lightning())).toBe("lightning_locked");
  expect(game.judge("wrong").awaits).toBe("question p1");
});

test("R14 with second_round the lock begins at the first no", () => {
  const game = givenQuestion({ lightningLock: "second_round" });
  expect(game.refusal(p3, lightning())).toBeUndefined();
  expect(game.hear(3, "yes").refusal(p3, lightning())).toBeUndefined();
  expect(game.hear(3, "no").refusal(p3, lightning())).toBe("lightning_locked");
  expect(game.refusal(p1, lightning())).toBeUndefined();
  expect(game.hear(3, "no").refusal(p3, lightning())).toBeUndefined();
});

test("R14 tokens are paid when thrown, and no one throws more than they have", () => {
  const game = givenPlay();
  expect(game.refusal(p2, lightning(4))).toBe("not_enough_lightning");
  expect(game.act(p2, lightning(2)).tokens).toEqual([3, 1, 3, 3]);
  expect(game.refusal(p2, lightning(2))).toBe("not_enough_lightning");
  expect(game.act(p2, lightning()).refusal(p2, lightning())).toBe("not_enough_lightning");
});

test("R14 a throw needs a target", () => {
  const game = givenPlay({ goal: 200 }).solve(p1, 3, 4, 5, 6, 7, 8);
  expect(game.refusal(p1, lightning())).toBe("no_target");
});

test("R14 there is no lightning before play or after it", () => {
  expect(givenDrafts().refusal(p2, lightning())).toBe("not_playing");
  expect(givenFinished().refusal(p2, lightning())).toBe("game_finished");
});

test("R15 each token buys a letter or a guess, chosen when it comes up, and is gone", () => {
  const game = givenPlay().act(p3, lightning(2)).runOut().act(p3, letter(1));
  expect(game.clues(p3).letters).toMatchObject([{ value: "a" }]);
  expect(game.clues(p2).letters).toMatchObject([{ value: null }]);
  expect(game.view().waiting).toMatchObject({ kind: "lightning_use", usesLeft: 1 });
  expect(game.act(p3, guess(1)).scores).toEqual([-2, 0, 5, 0]);
  expect(game.tokens).toEqual([3, 3, 1, 3]);
  expect(game.awaits).toBe("move p1");
});

test("R15 a token buys no question, and needs a target", () => {
  const game = givenPlay().act(p3, lightning()).runOut();
  expect(game.refusal(p3, ask(1))).toBe("wrong_action");
  expect(game.refusal(p3, letter(5))).toBe("not_a_target");
  expect(game.refusal(p3, guess(5))).toBe("not_a_target");
});

test("R15 a guess that goes to the sculptor uses one token", () => {
  const game = givenPlay().act(p3, lightning(3)).runOut().act(p3, guess(1, "hook"));
  expect(game.awaits).toBe("verdict p1");
  expect(game.judge("wrong").view().waiting).toMatchObject({ playerIds: [p3], usesLeft: 2 });
});

test("R15 passing gives up the rest of the throw, and no one else's", () => {
  const game = givenPlay().act(p2, lightning(3)).act(p3, lightning()).dice(6, 1).runOut();
  expect(game.act(p2, letter(1), pass).awaits).toBe("lightning_use p3");
  expect(game.tokens).toEqual([3, 0, 2, 3]);
});

test("R15 tokens go back when their owner has solved their last target", () => {
  const game = givenPlay({ goal: 200 }).solve(p1, 3, 4, 5, 6, 7);
  game.act(p1, lightning(3)).runOut().act(p1, guess(8));
  expect(game.tokens).toEqual([2, 3, 3, 3]);
  expect(game.awaits).toBe("move p2");
});

test("R15 tokens go back when an earlier thrower closes the last target", () => {
  const game = givenPlay({ goal: 200 }).solve(p1, 3, 4, 5, 6, 7).solve(p2, 8);
  game.act(p1, lightning(2)).act(p3, lightning()).dice(1, 6).runOut();
  expect(game.tokens).toEqual([1, 3, 2, 3]);
  expect(game.act(p3, guess(8)).tokens).toEqual([3, 3, 2, 3]);
  expect(game.awaits).toBe("move p3");
});
