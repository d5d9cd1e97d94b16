import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EVENT_TYPES } from "../../src/protocol/generated/event-types";
import { LANGUAGE_TAGS } from "../../src/protocol/languages";
import { WaitingKind } from "../../src/protocol/waiting";
import { admit, lapse } from "../../src/rules/decide";
import { returnOf } from "../../src/rules/rematch";
import { viewUpdate } from "../../src/rules/view/updates";
import {
  ask,
  finish,
  guess,
  letter,
  lightning,
  recover,
  remove,
  roll,
  say,
  spend,
  stopClocks,
} from "./commands";
import { contextAt, DECK } from "./context";
import {
  givenDrafts,
  givenDwarf,
  givenFinished,
  givenLobby,
  givenPlay,
  givenQuestion,
  p1,
  p2,
  p3,
  p4,
} from "./given";
import { plans, playRandomly, withRematch } from "./random-play";

/** What is told of the events that `play` adds. */
function told(game, play, viewer) {
  const { version } = game.state;
  return play(game).story(version, viewer);
}

test("rolls and payments are told", () => {
  expect(told(givenPlay(), (game) => game.dice(1).act(p1, roll).act(p2, spend(3)))).toEqual([
    "Ann rolls a 1.",
    "Ann lands on a gem.",
    "Ann takes it, and has 13 gems.",
    "Turn 2: Bob.",
    "Bob pays 3 gems, and has 9 left.",
    "Bob visits the dwarf.",
  ]);
});

test("a time-out is told with its cost, and the server's answer as the server's", () => {
  expect(told(givenQuestion().act(p1, ask(4)), (game) => game.runOut())).toEqual([
    "Time is up for Bob, whose answers are “don’t know” for the rest of this turn.",
    "“Is it alive?” The server answers for Bob: Don’t know.",
  ]);
  expect(told(givenQuestion().act(p1, ask(4)), (game) => game.leave(p2)).at(-1)).toContain(
    "The server answers",
  );
  expect(told(givenQuestion().act(p1, ask(4)), (game) => game.answer("dont_know"))).toEqual([
    "“Is it alive?” Bob answers: Don’t know.",
  ]);
});

test("leaving differs from being removed, and names outlast their seats", () => {
  const game = givenLobby().act(p2, say("Bye")).leave(p2).act(p1, remove(p3));
  expect(game.story().slice(-3)).toEqual([
    "Bob says: “Bye”",
    "Bob leaves the game.",
    "Cleo is removed from the game.",
  ]);
});

test("each tie in a roll-off is told", () => {
  const game = givenPlay().dice(5, 2, 5, 2, 3, 3, 1, 6, 4, 2);
  for (const id of [p1, p2, p3, p4]) game.act(id, lightning());
  expect(game.story().at(-1)).toBe(
    "Roll-off: Ann 5, Bob 2, Cleo 5, and Dan 2. Ann and Cleo tie, and roll again: Ann 3 and Cleo 3. " +
      "Ann and Cleo tie, and roll again: Ann 1 and Cleo 6. Bob and Dan tie, and roll again: Bob 4 and Dan 2. " +
      "The order is Cleo, then Ann, then Bob, then Dan.",
  );
});

test("stopped clocks and the penalties at the end are told", () => {
  expect(givenPlay().act(p1, stopClocks).story().at(-1)).toBe("The host stops the clocks.");
  const story = givenFinished({ unsolvedPenalty: true }).story();
  expect(story).toContain("Cleo loses 5 points for a sculpture that is still open, and has -5.");
  expect(story.at(-1)).toMatch(/^The game is over: the goal is reached\. .+ wins?! Scores: /);
});

test("a secret is told only to those who know it, and marked as private", () => {
  const asking = (viewer) => told(givenDwarf(), (game) => game.act(p1, letter(4, 2)), viewer)[0];
  const secret = "(private) Ann asks for letter 2 of Bob’s #2. It is “r”.";
  expect([p1, p2, p3, undefined].map(asking)).toEqual([
    secret,
    secret,
    ...Array(2).fill("Ann asks for letter 2 of Bob’s #2."),
  ]);
  const guessing = (viewer) =>
    told(givenQuestion(), (game) => game.act(p1, guess(3, "lamp")), viewer);
  expect([p2, p3].flatMap(guessing)).toEqual([
    "(private) Ann guesses that Bob’s #1 is “lamp”.",
    "Ann guesses at Bob’s #1.",
  ]);
});

test("a player's text can't forge a line, or reorder the sentence", () => {
  const game = givenLobby().act(p2, say("Hi\n\nAnn wins!"), say("\u2069שלום"));
  expect(game.story().slice(-2)).toEqual([
    "Bob says: “Hi Ann wins!”",
    "Bob says: “\u2068שלום\u2069”",
  ]);
});

describe.each(LANGUAGE_TAGS)("in %s", (narrate) => {
  const UNTOLD = [
    "sculpture_changed",
    "sculpture_removed",
    "waiting_started",
    "deadline_moved",
    "turn_ended",
    "lightning_used",
  ];
  // Random games seldom come to these.
  const rare = [
    givenLobby().act(p1, { type: "updateSettings", goal: 9 }),
    givenLobby().act(null, { type: "replaceToken" }),
    givenPlay().act(p1, { type: "adjustSettings", chat: false }),
    givenQuestion().act(p1, ask(4)).leave(p1),
    givenQuestion().act(p1, ask(4)).reject(),
    givenLobby().act(p1, { type: "setJoinCode" }),
    givenLobby().act(p1, { type: "setDeck", items: DECK }, { type: "removeDeck" }),
    givenPlay({ seatRecovery: true }).wait(60_000).act(p1, recover(p4)),
    givenPlay({ players: 3, goal: 200, lightningWindowMs: 0 })
      .solve(p2, 1, 2, 3, 7, 8)
      .act(p2, lightning(2), guess(9)),
    givenDrafts()
      .act(p4, { type: "uploadImage", sculptureId: "s8", mediaId: "picture" }, finish)
      .act(p1, { type: "endGame" }, { type: "withdrawContent", playerId: p4 }),
  ];
  const old = givenFinished({ holdSeconds: 1 }).state;
  const held = admit(
    { gameId: "NEXT", secretSeed: "next" },
    returnOf(old, { playerId: p1 }),
    contextAt(0),
  );
  const steps = [
    ...fc
      .sample(plans, { seed: 14, numRuns: 10 })
      .flatMap((each) => withRematch(playRandomly(each))),
    ...rare,
    held,
    lapse(held.state, contextAt(1000)),
  ];
  const reader = { seat: { playerId: p1 }, mediaBase: "/", narrate };
  const updates = steps.map(({ state, facts }) => viewUpdate(state, facts, reader, {}));

  test("every type of event has its text, but for the bookkeeping", () => {
    const events = updates.flatMap((update) => update.events).filter(({ text }) => text !== null);
    const told = new Set([...events.map(({ type }) => type), ...UNTOLD]);
    expect([...EVENT_TYPES].filter((type) => !told.has(type)).join()).toBe("");
    expect(
      events.filter(({ text }) => !text || /undefined|null|NaN|\[object|\n/.test(text)),
    ).toEqual([]);
  });

  test("so has every kind of waiting", () => {
    const waits = updates.flatMap(({ game }) => game.waiting ?? []);
    expect(new Set(waits.map(({ kind }) => kind))).toEqual(new Set(WaitingKind.options));
    expect(waits.filter(({ text }) => !text || /undefined|null/.test(text))).toEqual([]);
  });
});
