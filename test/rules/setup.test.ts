import { expect, test } from "vitest";
import { discard, finish, roll, sculpt, start, wordOf } from "./commands";
import { givenDrafts, givenLobby, givenPlay, givenSculpting, p1, p2, p3, p4 } from "./given";

test("R1 a game needs 3 players", () => {
  const game = givenLobby({ players: 2 });
  expect(game.refusal(p1, start)).toBe("too_few_players");
  expect(game.join("Cleo").act(p1, start).view().phase).toBe("sculpting");
});

test("R1 a game seats at most 6", () => {
  expect(givenLobby({ players: 6 }).joinRefusal("Gus")).toBe("game_full");
});

test.each([3, 4, 5])("R1 maxPlayers %i is the number of seats", (maxPlayers) => {
  const game = givenLobby({ players: maxPlayers - 1, maxPlayers });
  expect(game.join("Gus").joinRefusal("Hal")).toBe("game_full");
});

test("R1 each player has a colour of their own", () => {
  const colors = givenLobby({ players: 6 })
    .view()
    .players.map(({ color }) => color);
  expect(colors).toEqual(["red", "yellow", "blue", "green", "purple", "orange"]);
  const game = givenLobby({ players: 1 }).join("Bob", "orange");
  expect(game.player(p2).color).toBe("orange");
  expect(game.joinRefusal("Cleo", "orange")).toBe("color_taken");
});

test("R1 clockwise is the order of joining, whatever the colours", () => {
  const game = givenLobby({ players: 1 }).join("Zed", "orange").join("Bob", "yellow");
  expect(game.view().players.map(({ name }) => name)).toEqual(["Ann", "Zed", "Bob"]);
});

test("R1 no one joins once sculpting has begun", () => {
  expect(givenSculpting().joinRefusal("Gus")).toBe("game_started");
});

test("R2 each starts on tile 1 with 12 gems, 3 tokens and score 0", () => {
  const kit = { tile: 1, gems: 12, lightningLeft: 3, score: 0 };
  expect(givenPlay().view().players).toMatchObject([kit, kit, kit, kit]);
});

test.each([
  [3, 3],
  [4, 2],
  [5, 2],
  [6, 2],
])("R3 %i players make exactly %i sculptures each", (players, each) => {
  const game = givenSculpting({ players });
  for (let n = 1; n <= each; n++) {
    expect(game.refusal(p1, finish)).toBe("too_few_sculptures");
    game.act(p1, sculpt(wordOf(n)));
  }
  expect(game.refusal(p1, sculpt("extra"))).toBe("too_many_sculptures");
  expect(game.refusal(p1, finish)).toBeUndefined();
});

test("R3 all sculpt at the same time", () => {
  const game = givenSculpting().act(p3, sculpt("cat")).act(p1, sculpt("dog"));
  expect(game.awaits).toBe("sculptures p1 p2 p3 p4");
});

test("R3 a sculpture needs something to show", () => {
  const game = givenSculpting().act(p1, sculpt("cat"), { type: "addSculpture", word: "dog" });
  expect(game.refusal(p1, finish)).toBe("sculpture_incomplete");
  expect(game.act(p1, discard(2), sculpt("dog")).refusal(p1, finish)).toBeUndefined();
});

test("R3 a draft is private", () => {
  const game = givenDrafts();
  expect(game.view(p2).sculptures.map(({ id }) => id)).toEqual(["s3", "s4"]);
  expect(game.view().sculptures).toEqual([]);
  expect(game.refusal(p2, discard(1))).toBe("sculpture_not_found");
});

test("R3 finishing makes a sculpture public and fixed, and its word stays secret", () => {
  const game = givenDrafts().act(p1, finish);
  expect(game.sculpture(1, p2)).toMatchObject({ description: "A lump of clay", word: null });
  expect(game.refusal(p1, discard(1))).toBe("already_ready");
  expect(game.refusal(p1, sculpt("cat"))).toBe("already_ready");
});

test("R4 play begins when all have finished, with the first to finish", () => {
  const game = givenDrafts().act(p3, finish).act(p2, finish).act(p1, finish);
  expect(game.awaits).toBe("sculptures p4");
  expect(game.refusal(p3, roll)).toBe("not_playing");
  expect(game.act(p4, finish).awaits).toBe("move p3");
});

test("R4 turns pass clockwise, not in the order of finishing", () => {
  const game = givenDrafts();
  for (const id of [p3, p2, p1, p4]) game.act(id, finish);
  expect([1, 2, 3, 4].map(() => game.landOn("gem").mover)).toEqual([p4, p1, p2, p3]);
});

test("the settings have their defaults", () => {
  expect(givenLobby().view().settings).toMatchObject({
    maxPlayers: 6,
    goal: 26,
    judging: "sculptor",
    lightningWindowMs: 2000,
    lightningLock: "whole_question",
    unsolvedPenalty: false,
    diceSeed: null,
  });
});
