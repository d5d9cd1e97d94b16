import { expect, test } from "vitest";
import { ask, finish, guess, lightning, remove, roll } from "./commands";
import {
  givenDrafts,
  givenFinished,
  givenLobby,
  givenPlay,
  givenQuestion,
  p1,
  p2,
  p3,
  p4,
  p5,
} from "./given";

test("R23 a player may leave, and only the host may remove another", () => {
  const game = givenPlay();
  expect(game.refusal(p2, remove(p3))).toBe("not_host");
  game.leave(p2).act(p1, remove(p3));
  expect(game.factsOf("player_left").map(({ reason }) => reason)).toEqual(["left", "removed"]);
  expect(game.refusal(p1, remove(p2))).toBe("player_not_found");
  expect(givenFinished().refusal(p2, remove(p2))).toBe("game_finished");
});

test("R23 if the host goes, the next player in order is host", () => {
  expect(givenPlay().leave(p2, p1).view().hostId).toBe(p3);
});

test("R23 in the lobby the seat goes, and the last to leave ends the game", () => {
  const game = givenLobby({ maxPlayers: 4 }).leave(p2).join("Bob");
  expect(game.view().players.map(({ id }) => id)).toEqual([p1, p3, p4, p5]);
  expect(game.leave(p1, p3, p4, p5).view().result?.reason).toBe("abandoned");
});

test("R23 while sculpting, the seat and its sculptures go, and the others' count stays", () => {
  const game = givenDrafts().act(p2, finish).leave(p2);
  for (const id of [p3, p1, p4]) game.act(id, finish);
  expect(game.view().sculptures.map(({ id }) => id)).toEqual(["s1", "s2", "s5", "s6", "s7", "s8"]);
  expect(game.view().board.sculpturesEach).toBe(2);
  expect(game.view().players).toHaveLength(3);
  expect(game.awaits).toBe("move p3");
});

test("R23 with fewer than 3 sculpting, the game is abandoned", () => {
  const { result } = givenDrafts({ players: 3 }).leave(p3).view();
  expect(result).toMatchObject({ reason: "abandoned", winnerIds: [] });
});

test("R23 their turn ends, and later ones are skipped", () => {
  const game = givenPlay().leave(p1);
  expect(game.awaits).toBe("move p2");
  expect(game.skipTo(p4).landOn("gem").awaits).toBe("move p2");
  expect(game.refusal(p1, roll)).toBeDefined();
});

test("R23 their tokens lapse, thrown or not", () => {
  const game = givenPlay().act(p2, lightning()).leave(p2);
  expect(game.tokens).toEqual([3, 0, 3, 3]);
  expect(game.runOut().awaits).toBe("move p1");
});

test("R23 their pending guess is wrong", () => {
  const game = givenQuestion().act(p1, guess(3, "miss")).leave(p1);
  expect(game.clues().guesses).toMatchObject([{ outcome: "wrong" }]);
  expect(game.runOut().awaits).toBe("move p2");
});

test("R23 their pending question is dropped", () => {
  const game = givenQuestion().act(p1, ask(3)).leave(p1);
  expect(game.clues().questions).toMatchObject([{ status: "dropped", answer: null }]);
  expect(game.runOut().awaits).toBe("move p2");
});

test("R23 their score freezes, and they rank last", () => {
  const game = givenPlay({ sculptorPoints: [0, -2] })
    .solve(p2, 1)
    .leave(p2);
  game.skipTo(p3).landOn("dragon").solve(p4, 3);
  expect(game.scores).toEqual([1, 5, 0, 6]);
  expect(game.view().result?.standings.at(-1)).toEqual({ playerId: p2, rank: 4, score: 5 });
});

test("R23 questions about their sculptures are answered don't know", () => {
  const game = givenQuestion().act(p1, ask(3)).leave(p2).act(p1, ask(3));
  expect(game.clues().questions.map(({ answer }) => answer)).toEqual(["dont_know", "dont_know"]);
});

test.each([
  ["candle", "right"],
  ["candel", "wrong"],
])("R23 a guess at their sculpture is judged automatically: %s is %s", (word, outcome) => {
  const game = givenQuestion().leave(p2).act(p1, guess(3, word));
  expect(game.clues().guesses).toMatchObject([{ outcome }]);
});

test("R23 with fewer than 2 the game is abandoned, before any other reason, with no winner", () => {
  const game = givenPlay({ goal: 200, sculptorPoints: Array(20).fill(0) });
  game.solve(p1, 3, 4, 5, 6, 7, 8).leave(p3, p4);
  expect(game.view().phase).toBe("playing");
  // There is nothing left to solve either.
  expect(game.leave(p2).view().result).toMatchObject({ reason: "abandoned", winnerIds: [] });
});
