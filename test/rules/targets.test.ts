import { expect, test } from "vitest";
import { ask, guess, letter, lightning, pass } from "./commands";
import { givenPlay, p1, p2, p3 } from "./given";

test.each([
  ["one's own", 1],
  ["solved by oneself", 3],
  ["closed", 7],
  ["not in the game", 99],
])("R12 a sculpture that is %s is no target", (_, n) => {
  const game = givenPlay().solve(p1, 3).solve(p2, 7).solve(p3, 7).skipTo(p1).landOn("question");
  expect(game.refusal(p1, ask(n))).toBe("not_a_target");
  expect(game.refusal(p1, guess(n))).toBe("not_a_target");
  expect(game.act(p1, pass).skipTo(p1).landOn("dwarf").refusal(p1, letter(n))).toBe("not_a_target");
});

test("R12 a sculpture with one arrow is still a target for the others", () => {
  const game = givenPlay().solve(p3, 3).skipTo(p1).landOn("question");
  expect(game.refusal(p1, ask(3))).toBeUndefined();
});

test.each(["question", "dwarf"] as const)(
  "R12 landing on the %s with no target ends the turn",
  (tile) => {
    const game = givenPlay({ goal: 200, lightningWindowMs: 0 }).solve(p1, 3, 4, 5, 6, 7, 8);
    expect(game.skipTo(p1).landOn(tile).awaits).toBe("move p2");
  },
);

test.each(["question", "dwarf"] as const)(
  "R12 resuming on the %s with no target ends the turn",
  (tile) => {
    const game = givenPlay({ goal: 200, lightningWindowMs: 0 }).solve(p1, 3, 4, 5, 6, 7);
    expect(game.skipTo(p1).landOn(tile).act(p1, lightning(), guess(8)).awaits).toBe("move p2");
  },
);

test("R12 the turn ends when another's lightning closes the last target", () => {
  const game = givenPlay({ goal: 200 }).solve(p1, 3, 4, 5, 6, 7).solve(p2, 8);
  game.skipTo(p1).landOn("dwarf").act(p3, lightning()).runOut().act(p3, guess(8));
  expect(game.awaits).toBe("move p2");
});
