import { expect, test } from "vitest";
import { ask, guess, letter, pass, roll, spend } from "./commands";
import { givenDwarf, givenPlay, p1, p2, p3 } from "./given";

test.each([
  [1, 2, "gem"],
  [2, 3, "dragon"],
  [3, 4, "dwarf"],
  [4, 5, "gem"],
  [5, 6, "dragon"],
  [6, 1, "question"],
])("R6 a roll of %i from the start lands on tile %i, the %s", (value, tile, tileKind) => {
  const game = givenPlay().dice(value).act(p1, roll);
  expect(game.factsOf("pawn_moved")).toMatchObject([{ playerId: p1, tile, tileKind }]);
  expect(game.player(p1).tile).toBe(tile);
});

test("R5 rolling is free, and gems buy a step each", () => {
  expect(givenPlay().dice(3).act(p1, roll).player(p1)).toMatchObject({ tile: 4, gems: 12 });
  expect(givenPlay().act(p1, spend(3)).player(p1)).toMatchObject({ tile: 4, gems: 9 });
});

test("R5 a player moves once, and only in their turn", () => {
  const game = givenPlay();
  expect(game.refusal(p2, roll)).toBe("not_your_turn");
  expect(game.refusal(p2, spend(1))).toBe("not_your_turn");
  expect(game.refusal(p1, pass)).toBe("wrong_action");
  game.landOn("dwarf");
  expect(game.refusal(p1, roll)).toBe("wrong_action");
  expect(game.refusal(p1, spend(1))).toBe("wrong_action");
});

test("R5 a player may spend all their gems, and no more", () => {
  const game = givenPlay();
  expect(game.refusal(p1, spend(13))).toBe("not_enough_gems");
  game.act(p1, spend(12), pass).skipTo(p1);
  expect(game.refusal(p1, spend(1))).toBe("not_enough_gems");
  expect(game.refusal(p1, roll)).toBeUndefined();
});

test("R5 each tile that a player can afford is offered at its price", () => {
  const game = givenPlay().act(p1, spend(9), pass).skipTo(p1);
  const offer = game.view(p1).you?.legalActions.find((a) => a.operationId === "spendGems");
  expect(offer?.moves).toEqual([
    { tile: 5, gems: 1 },
    { tile: 6, gems: 2 },
    { tile: 1, gems: 3 },
  ]);
});

test("R5 only the tile landed on acts", () => {
  const game = givenPlay().act(p1, spend(9));
  expect(game.player(p1)).toMatchObject({ tile: 4, gems: 3 });
  expect(game.scores).toEqual([0, 0, 0, 0]);
  expect(game.awaits).toBe("letter p1");
});

test("R5 six steps land on the same tile, which acts again", () => {
  const game = givenPlay().landOn("dragon").skipTo(p1).act(p1, spend(6));
  expect(game.player(p1).tile).toBe(3);
  expect(game.scores).toEqual([0, 2, 2, 2]);
});

test("R5 pawns share tiles", () => {
  const game = givenPlay().act(p1, spend(1)).act(p2, spend(1));
  expect(game.view().players.map(({ tile }) => tile)).toEqual([2, 2, 1, 1]);
});

test("R5 a diceSeed fixes the rolls, and everyone sees it", () => {
  const firstRolls = (seeds = ["a", "b", "c", "d", "e", "f"]) =>
    seeds.map((diceSeed) => givenPlay({ diceSeed }).act(p1, roll).player(p1).tile);
  expect(firstRolls()).toEqual(firstRolls());
  expect(new Set(firstRolls()).size).toBeGreaterThan(1);
  expect(givenPlay({ diceSeed: "a" }).view(p2).settings.diceSeed).toBe("a");
});

test("R7 the gem tile gives 1 gem, to at most 13", () => {
  const game = givenPlay().landOn("gem");
  expect(game.player(p1).gems).toBe(13);
  expect(game.awaits).toBe("move p2");
  expect(game.skipTo(p1).landOn("gem").player(p1).gems).toBe(13);
  expect(game.awaits).toBe("move p2");
});

test("R7 the gem comes after the payment", () => {
  expect(givenPlay().landOn("gem").skipTo(p1).act(p1, spend(3)).player(p1).gems).toBe(11);
});

test("R8 the dragon gives every other player 1 point", () => {
  const game = givenPlay().skipTo(p2).landOn("dragon");
  expect(game.scores).toEqual([1, 0, 1, 1]);
  expect(game.awaits).toBe("move p3");
});

test("R9 only the asker and the sculptor learn the letter, and the position is public", () => {
  const game = givenDwarf().act(p1, letter(3, 2));
  const [asker, sculptor, other] = [p1, p2, p3].map((id) => game.clues(id).letters);
  expect(asker).toMatchObject([{ value: "a" }]);
  expect(sculptor).toMatchObject([{ value: "a" }]);
  expect(other).toMatchObject([
    { sculptureId: "s3", position: 2, countFrom: "start", value: null },
  ]);
  expect(game.awaits).toBe("move p2");
});

test.each([
  [1, "start", "c"],
  [6, "start", "e"],
  [1, "end", "e"],
  [2, "end", "l"],
  [6, "end", "c"],
] as const)("R9 letter %i from the %s of candle is %s", (position, from, value) => {
  const game = givenDwarf().act(p1, letter(3, position, from));
  expect(game.clues(p1).letters).toMatchObject([{ status: "letter", value }]);
});

test.each(["start", "end"] as const)(
  "R9 past the word from its %s, no letter is private and uses up the action",
  (from) => {
    const game = givenDwarf().act(p1, letter(3, 7, from));
    expect(game.clues(p1).letters).toMatchObject([{ status: "no_letter", value: null }]);
    expect(game.clues(p3).letters).toMatchObject([{ status: "hidden" }]);
    expect(game.awaits).toBe("move p2");
  },
);

test("R9 letters come from the spelling, if there is one", () => {
  const game = givenDwarf({ riddles: { 3: { spelling: "lazhu" } } }).act(p1, letter(3, 3));
  expect(game.clues(p1).letters).toMatchObject([{ value: "z" }]);
});

test("R9 the dwarf allows a pass, but no question or guess", () => {
  const game = givenDwarf();
  expect(game.refusal(p1, ask(3))).toBe("wrong_action");
  expect(game.refusal(p1, guess(3))).toBe("wrong_action");
  expect(game.act(p1, pass).awaits).toBe("move p2");
});
