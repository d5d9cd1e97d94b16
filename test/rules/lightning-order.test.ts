import { expect, test } from "vitest";
import { guess, letter, lightning, pass, roll } from "./commands";
import { givenDwarf, givenPlay, givenQuestion, p1, p2, p3, p4 } from "./given";

test.each([
  { what: "the highest roll goes first", dice: [2, 6, 1, 4], order: [p2, p4, p1, p3] },
  { what: "only those tied roll again", dice: [3, 6, 3, 1, 2, 5], order: [p2, p3, p1, p4] },
  {
    what: "a reroll cannot overtake a higher first roll",
    dice: [1, 1, 2, 3, 6, 5],
    order: [p4, p3, p1, p2],
  },
  { what: "the higher tie rolls first", dice: [2, 5, 2, 5, 1, 6, 4, 3], order: [p4, p2, p1, p3] },
  {
    what: "ties roll until all are ordered",
    dice: [4, 4, 4, 4, 2, 2, 2, 6, 3, 1, 3, 1, 2],
    order: [p4, p3, p1, p2],
  },
])("R16 throwers roll in seat order, and $what", ({ dice, order }) => {
  const game = givenPlay().dice(...dice);
  for (const id of [p4, p2, p3, p1]) game.act(id, lightning());
  expect(game.factsOf("lightning_ordered")[0]?.rolls.map(({ value }) => value)).toEqual(dice);
  for (const id of order) {
    expect(game.awaits).toBe(`lightning_use ${id}`);
    game.act(id, pass);
  }
});

test("R16 a lone thrower does not roll", () => {
  const game = givenPlay().dice(3, 1).act(p2, lightning(2)).runOut().act(p2, pass);
  expect(game.act(p1, roll).factsOf("die_rolled")).toMatchObject([{ value: 3 }]);
});

test("R16 the next move does not reuse a roll of the roll-off", () => {
  const game = givenPlay().dice(6, 5, 3).act(p2, lightning()).act(p3, lightning()).runOut();
  game.act(p2, pass).act(p3, pass).act(p1, roll);
  expect(game.factsOf("die_rolled")).toMatchObject([{ value: 3 }]);
});

test("R16 each uses all their tokens before the next", () => {
  const game = givenPlay().act(p2, lightning(2)).act(p3, lightning(2)).dice(1, 2).runOut();
  expect(game.act(p3, letter(1)).refusal(p2, letter(1))).toBe("not_your_turn");
  expect(game.act(p3, letter(1)).awaits).toBe("lightning_use p2");
});

test("R16 the roll, not the speed of the throw, decides who solves first", () => {
  const game = givenPlay().act(p2, lightning()).wait(1999).act(p3, lightning()).dice(1, 2).runOut();
  expect(game.act(p3, guess(1)).act(p2, guess(1)).scores).toEqual([-4, 3, 5, 0]);
});

test("R16 play resumes at the move or the dwarf", () => {
  expect(givenPlay().act(p3, lightning()).runOut().act(p3, pass).awaits).toBe("move p1");
  expect(givenDwarf().act(p3, lightning()).runOut().act(p3, pass).awaits).toBe("letter p1");
});

test("R16 the mover's own lightning does not use up the dwarf", () => {
  expect(givenDwarf().act(p1, lightning()).runOut().act(p1, letter(3)).awaits).toBe("letter p1");
});

test("R16 a question action resumes in its round, with its sculpture and its count", () => {
  const game = givenQuestion().hear(3, "no").hear(5, "yes").act(p1, lightning(), pass);
  expect(game.view().waiting).toMatchObject({
    kind: "question",
    noCount: 1,
    sculptureId: "s5",
    questionsLeft: 48,
  });
});
