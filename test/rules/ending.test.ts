import { expect, test } from "vitest";
import { guess, lightning, roll } from "./commands";
import { givenFinished, givenPlay, givenQuestion, p1, p2, p3, p4 } from "./given";

test("R21 the game ends when a score reaches the goal, and no window opens", () => {
  const game = givenQuestion({ goal: 5 }).act(p1, guess(3));
  expect(game.view().result).toMatchObject({ reason: "goal_reached", winnerIds: [p1] });
  expect(game.awaits).toBe("nothing");
  expect(game.refusal(p2, roll)).toBe("game_finished");
});

test("R21 the dragon scores for all before the check, and equal scores share the win", () => {
  const { result } = givenPlay({ goal: 1 }).landOn("dragon").view();
  expect(result).toMatchObject({ reason: "goal_reached", winnerIds: [p2, p3, p4] });
  expect(result?.standings.map(({ rank }) => rank)).toEqual([1, 1, 1, 4]);
});

test("R21 guesser and sculptor both score before the check", () => {
  const game = givenPlay({ goal: 5, sculptorPoints: [5, 0] }).solve(p1, 3);
  expect(game.view().result?.winnerIds).toEqual([p1, p2]);
});

test("R21 the last arrow ends the game, and the highest score wins", () => {
  const game = givenPlay({ sculptorPoints: [0, 0] })
    .solve(p1, 7)
    .solve(p2, 7);
  expect(game.view().result).toMatchObject({ reason: "arrows_gone", winnerIds: [p1] });
});

test("R21 the goal comes before the last arrow as the reason", () => {
  expect(givenFinished({ sculptorPoints: [0] }).view().result?.reason).toBe("goal_reached");
});

test.each([
  [17, "nothing_to_solve"],
  [16, "arrows_gone"],
])("R21 with %i arrows, closing every sculpture ends the game as %s", (arrows, reason) => {
  const game = givenPlay({ goal: 200, sculptorPoints: Array(arrows).fill(0) });
  game.solve(p1, 3, 4, 5, 6, 7, 8).solve(p2, 1, 2, 5, 6, 7, 8).solve(p3, 1, 2, 3, 4);
  expect(game.scores).toEqual([30, 22, 12, 0]);
  expect(game.view().result).toMatchObject({ reason, winnerIds: [p1] });
});

test("R21 the game ends in the middle of lightning", () => {
  const game = givenPlay({ goal: 5 })
    .act(p2, lightning(2))
    .act(p3, lightning())
    .dice(6, 1)
    .runOut();
  expect(game.act(p2, guess(1)).view().result?.winnerIds).toEqual([p2]);
  expect(game.refusal(p3, guess(1))).toBe("game_finished");
});

test("R21 unsolvedPenalty costs 5 with no arrow, 2 with one, and stops at the floor", () => {
  const scores = (unsolvedPenalty = false) =>
    givenPlay({ unsolvedPenalty, sculptorPoints: [0, 0, 0, 0] })
      .solve(p1, 3, 4, 5)
      .solve(p3, 3).scores;
  expect(scores()).toEqual([15, 0, 3, 0]);
  expect(scores(true)).toEqual([5, -2, -4, -5]);
});

test("R21 unsolvedPenalty comes before the winners are chosen", () => {
  const game = givenPlay({ unsolvedPenalty: true, goal: 10, sculptorPoints: [1, 1, 1] });
  expect(game.solve(p1, 3, 4).scores).toEqual([0, -2, -5, -5]);
  const upset = givenPlay({ unsolvedPenalty: true, goal: 10, sculptorPoints: [3, 3, 3] });
  expect(upset.solve(p1, 3, 4).view().result).toMatchObject({
    reason: "goal_reached",
    winnerIds: [p2],
  });
});
