import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits";
import { entryOf } from "../../src/room/outboxes/entry";
import { mayGoAway } from "../../src/rules/away";
import { noteAway, noteBack } from "../../src/rules/decide";
import {
  adjust,
  ask,
  bots,
  finish,
  lightning,
  remove,
  start,
  startClocks,
  stopClocks,
} from "./commands";
import { contextAt } from "./context";
import { givenDrafts, givenLobby, givenPlay, givenQuestion, p1, p2, p3, p4 } from "./given";
import { PlayedGame } from "./played-game";

function keep(game, { state, facts }) {
  game.facts.push(...facts);
  return Object.assign(game, { state });
}
const away = (game, ...ids) => keep(game, noteAway(game.state, ids, contextAt(game.now)));
const back = (game, id) => keep(game, noteBack(game.state, id, contextAt(game.now)));

function secondsLeft(game) {
  const { deadline } = game.view().waiting;
  return deadline && (Date.parse(deadline) - game.now) / 1000;
}

describe("R34: in the lobby", () => {
  test("anyone may add bots and start while the host is away, and nothing else", () => {
    const game = away(givenLobby({ players: 2 }), p1);
    expect(game.refusal(p2, { type: "updateSettings", goal: 9 })).toBe("not_host");
    game.act(p2, bots());
    expect(game.refusal(p2, start)).toBeUndefined();
    expect(back(game, p1).refusal(p2, start)).toBe("not_host");
  });

  test("whoever is away leaves a matched table", () => {
    const match = (name) => ({ type: "findMatch", name, language: "en" });
    const game = away(new PlayedGame(undefined, {}, match("Ann")).arrive(match("Bob")), p1);
    expect(game.view().players.map(({ name }) => name)).toEqual(["Bob"]);
    expect(game.story().slice(-2)).toEqual([
      "Ann is away, and the table won’t wait for them.",
      "Ann leaves the game.",
    ]);
  });

  test("it isn't listed while all its people are away", () => {
    const game = givenLobby({ players: 2, listed: true }).act(p1, bots());
    const isListed = () => entryOf(game.state, () => true, game.now) !== null;
    expect(away(game, p1) && isListed()).toBe(true);
    expect(away(game, p2) && isListed()).toBe(false);
    expect(back(game, p1) && isListed()).toBe(true);
  });
});

describe("R34: sculpting", () => {
  test("has two more minutes once all who are here are ready, until someone is back", () => {
    const game = away(givenDrafts(), p4).act(p1, finish).act(p2, finish);
    const { id } = game.view().waiting;
    expect(secondsLeft(game)).toBe(1800);
    expect(secondsLeft(game.act(p3, finish))).toBe(120);
    expect(secondsLeft(back(game.wait(100_000), p4))).toBe(1700);
    expect(game.view().waiting.id).toBe(id);
    expect(away(game, p4).runOut().view().phase).toBe("playing");
  });

  test("is never lengthened, and isn't hurried when nobody is here", () => {
    const game = givenDrafts({ players: 3, sculptSeconds: 60 }).act(p1, finish).act(p2, finish);
    expect(secondsLeft(away(game, p3))).toBe(60);
    expect(secondsLeft(away(givenDrafts(), p1, p2, p3, p4))).toBe(1800);
  });

  test("keeps a longer time that the host gave meanwhile", () => {
    const game = away(givenDrafts({ players: 3 }).act(p1, finish).act(p2, finish), p3);
    expect(secondsLeft(game.act(p1, adjust({ sculptSeconds: 3600 })))).toBe(120);
    expect(secondsLeft(back(game, p3))).toBe(3600);
  });
});

describe("R34: in play", () => {
  test.each([
    [300, 299],
    [0, null],
  ])(
    "a decision of %i seconds runs out after five, unless they come back",
    (decisionSeconds, left) => {
      const game = givenPlay({ decisionSeconds });
      const { id } = game.view().waiting;
      expect(secondsLeft(away(game, p1))).toBe(5);
      expect(secondsLeft(back(game.wait(1000), p1))).toBe(left);
      expect(game.view().waiting.id).toBe(id);
      expect(away(game, p1).wait(5000).factsOf("clock_ran_out")).toHaveLength(1);
    },
  );

  test("so does a later one, and nobody else's", () => {
    const game = away(givenQuestion(), p2);
    expect(secondsLeft(game)).toBe(300);
    expect([game.act(p1, ask(3)).awaits, secondsLeft(game)]).toEqual(["answer p2", 5]);
  });

  test("no window waits for them", () => {
    const game = away(givenPlay(), p3).act(p2, lightning());
    expect(game.awaits).toBe("lightning_window p1 p4");
    expect(away(game, p1, p4).awaits).toBe("lightning_use p2");
  });

  test("the clocks stop when everyone is away, and run for the first who is back", () => {
    const game = away(givenPlay(), p1, p2, p3, p4);
    expect([game.factsOf("clock_stopped")[0].reason, secondsLeft(game)]).toEqual(["idle", null]);
    expect(secondsLeft(back(game, p2))).toBe(5);
  });

  test("a host's stop holds, whoever goes or comes", () => {
    const game = away(givenPlay().act(p1, stopClocks), p1, p2);
    expect([secondsLeft(game), secondsLeft(back(game, p2))]).toEqual([null, null]);
    expect(secondsLeft(game.act(p2, startClocks))).toBe(5);
  });

  test("one who is removed, or whose game is over, is no longer away", () => {
    const game = away(givenPlay(), p2, p3).act(p1, remove(p2));
    expect([game.player(p2).isAway, game.player(p3).isAway]).toEqual([false, true]);
    expect(game.act(p1, { type: "endGame" }).player(p3).isAway).toBe(false);
  });
});

test.each([
  ["a lobby", givenLobby],
  ["play", givenPlay],
])(
  "R34: coming and going in %s counts toward a limit of its own, and no other",
  (_where, given) => {
    const game = given();
    const { retainedFrom, tally } = game.state;
    let absences = 0;
    for (; mayGoAway(game.state, p1); absences++) back(away(game.wait(1), p1), p1);
    expect(absences).toBe(LIMITS.absences);
    expect(game.state).toMatchObject({ retainedFrom, tally });
  },
);
