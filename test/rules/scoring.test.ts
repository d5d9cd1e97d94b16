import { expect, test } from "vitest";
import { guess, letter, wordOf } from "./commands";
import { givenDwarf, givenPlay, p1, p2, p3, p4 } from "./given";

const THIRTEEN = [-2, -2, -1, -1, 1, 1, 2, 1, 1, -1, -1, -2, -2];
const SEVENTEEN = [-2, -2, -1, -1, -1, 1, 1, 2, 2, 2, 1, 1, -1, -1, -1, -2, -2];

test("R18 the first to solve gains 5, the second 3, and each places an arrow", () => {
  const game = givenPlay().solve(p1, 7).solve(p2, 7);
  expect(game.scores).toEqual([5, 3, 0, -4]);
  expect(game.sculpture(7).solvedBy).toEqual([p1, p2]);
  expect(game.view().arrowsLeft).toBe(11);
});

test("R18 R19 the game says what the next solve is worth", () => {
  const game = givenPlay({ sculptorPoints: [4, -3] });
  const worth = () => [game.sculpture(7).solverPoints, game.view().nextArrowPoints];
  expect(worth()).toEqual([5, 4]);
  game.solve(p1, 7);
  expect(worth()).toEqual([3, -3]);
  game.solve(p2, 7);
  expect(worth()).toEqual([null, null]);
});

test.each([
  [3, 13],
  [4, 13],
  [5, 17],
  [6, 17],
])("R18 %i players have %i arrows", (players, arrows) => {
  expect(givenPlay({ players }).view().arrowsLeft).toBe(arrows);
});

test.each([
  { players: 3, row: THIRTEEN },
  { players: 4, row: THIRTEEN },
  { players: 5, row: SEVENTEEN },
  { players: 6, row: SEVENTEEN },
])(
  "R19 with $players players sculptors score by the row, over all sculptures",
  ({ players, row }) => {
    const game = givenPlay({ players, goal: 200 });
    const solves = game
      .view()
      .sculptures.flatMap(({ sculptorId }, index) =>
        [p1, p2, p3]
          .filter((id) => id !== sculptorId)
          .slice(0, 2)
          .map((id) => ({ id, n: index + 1, sculptorId })),
      )
      .slice(0, row.length);
    for (const { id, n } of solves) game.solve(id, n);
    expect(game.factsOf("score_changed").filter(({ cause }) => cause === "arrow")).toMatchObject(
      solves.map(({ sculptorId }, index) => ({ playerId: sculptorId, points: row[index] })),
    );
    expect(game.view().result?.reason).toBe("arrows_gone");
  },
);

test("R19 sculptorPoints replaces the row and the number of arrows", () => {
  const game = givenPlay({ sculptorPoints: [4, 0, -3, 1] }).solve(p1, 3, 5, 7);
  expect(game.scores).toEqual([15, 4, 0, -3]);
  expect(game.view().arrowsLeft).toBe(1);
});

test("R20 a score stops at -5, and no debt is kept", () => {
  const game = givenPlay().solve(p1, 7, 8).solve(p2, 7, 8);
  expect(game.player(p4).score).toBe(-5);
  expect(game.landOn("dragon").player(p4).score).toBe(-4);
});

test("R20 a score stops at the goal, 26", () => {
  const game = givenPlay().solve(p1, 3, 4, 5, 6, 7);
  expect(game.view().phase).toBe("playing");
  expect(game.solve(p1, 8).player(p1).score).toBe(26);
  expect(game.view().result).toMatchObject({ reason: "goal_reached", winnerIds: [p1] });
});

test("R22 a word is known to its sculptor and its solver, and to all after the second arrow", () => {
  const secret = { word: "candle", aliases: ["taper"], spelling: "lazhu" };
  const hidden = { word: null, aliases: null, spelling: null };
  const game = givenPlay({ riddles: { 3: { aliases: ["taper"], spelling: "lazhu" } } });
  const seen = () => [p1, p2, p4, undefined].map((id) => game.sculpture(3, id));
  expect(seen()).toMatchObject([hidden, secret, hidden, hidden]);
  game.solve(p1, 3);
  expect(seen()).toMatchObject([secret, secret, hidden, hidden]);
  game.solve(p3, 3);
  expect(seen()).toMatchObject([secret, secret, secret, secret]);
});

test("R22 at the end all words, letters and guesses are public", () => {
  const game = givenDwarf({ goal: 5 }).act(p1, letter(5));
  game.landOn("question").act(p2, guess(7, "lute")).judge("wrong").solve(p3, 1);
  expect(game.view().sculptures.map(({ word }) => word)).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8].map(wordOf),
  );
  expect(game.clues()).toMatchObject({
    letters: [{ value: "e" }],
    guesses: [{ word: "lute" }, { word: "anchor" }],
  });
});
