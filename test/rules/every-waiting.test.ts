import { describe, expect, test } from "vitest";
import { WaitingKind } from "../../src/protocol/waiting";
import { ask, finish, guess, lightning, remove, start } from "./commands";
import { givenDrafts, givenLobby, givenPlay, p1, p2, p3, p4 } from "./given";

const p2ToMove = () => givenPlay().skipTo(p2).dice(2);
const p2ToAsk = () => givenPlay().skipTo(p2).landOn("question");

/** A game that awaits p2 alone, then what it awaits once p2 is gone, and once p2 has timed out. */
const WAITS = {
  sculptures: [
    () => givenDrafts().act(p1, finish).act(p3, finish).act(p4, finish),
    "move p1",
    "move p1",
  ],
  move: [p2ToMove, "move p3", "move p3"],
  question: [p2ToAsk, "lightning_window p1 p3 p4", "lightning_window p1 p2 p3 p4"],
  letter: [() => givenPlay().skipTo(p2).landOn("dwarf"), "move p3", "move p3"],
  answer: [() => givenPlay().landOn("question").act(p1, ask(3)), "question p1", "question p1"],
  verdict: [
    () => givenPlay().landOn("question").act(p1, guess(3, "miss")),
    "lightning_window p1 p3 p4",
    "lightning_window p1 p2 p3 p4",
  ],
  lightning_window: [
    () => givenPlay().dice(1, 6, 2).act(p1, lightning()).act(p3, lightning()).act(p4, lightning()),
    "lightning_use p3",
    "lightning_use p3",
  ],
  lightning_use: [() => givenPlay().act(p2, lightning(2)).runOut(), "move p1", "move p1"],
} as const;

test("the table has every kind of waiting", () => {
  expect(new Set(["start", ...Object.keys(WAITS)])).toEqual(new Set(WaitingKind.options));
});

test("R23 start: when the awaited host leaves, the next player can start", () => {
  const game = givenLobby().leave(p1);
  expect(game.awaits).toBe("start p2");
  expect(game.act(p2, start).awaits).toBe("sculptures p2 p3 p4");
});

describe.each(Object.entries(WAITS))("%s", (kind, [given, whenGone, whenSilent]) => {
  test("R23 the game goes on when the awaited player leaves", () => {
    const game = given();
    expect(game.awaits).toBe(`${kind} p2`);
    expect(game.leave(p2).awaits).toBe(whenGone);
  });

  test("R23 the game goes on when the awaited player is removed", () => {
    expect(given().act(p1, remove(p2)).awaits).toBe(whenGone);
  });

  test("R24 the game goes on when the awaited player is silent", () => {
    expect(given().runOut().awaits).toBe(whenSilent);
  });

  test("R23 the game ends when too few are left", () => {
    const game = given().leave(p4, p2);
    if (kind !== "sculptures") game.leave(p3);
    expect(game.view().result).toMatchObject({ reason: "abandoned", winnerIds: [] });
  });
});
