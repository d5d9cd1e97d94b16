import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../src/client/verify";
import { LIMITS } from "../../src/protocol/limits";
import { returnOf } from "../../src/rules/rematch";
import { viewGame } from "../../src/rules/view/game";
import { withLaterWithdrawals } from "../../src/rules/withdrawn";
import {
  ask,
  bots,
  finish,
  guess,
  letter,
  remove,
  say,
  sculpt,
  sculptureId,
  spend,
  start,
} from "./commands";
import { givenFinished, givenLobby, givenPlay, p1, p2, p3, p4 } from "./given";
import { answerOf, recordOf } from "./history";
import { PlayedGame } from "./played-game";

const GONE = "[withdrawn]";
const END = { type: "endGame" };
const READS = ["getGame", "listEvents", "listQuestions", "listLetters", "listGuesses", "getRecord"];
const withdraw = (playerId) => ({ type: "withdrawContent", playerId });
const match = (name) => ({ type: "findMatch", name, language: "en" });
const marksIn = (value) => [...new Set(JSON.stringify(value).match(/zork\w*/gi))].sort();

/** The marked words that any read shows to any of these seats, or to a spectator. */
function marks({ state, facts }, playerIds = [p1, p2, p3, null]) {
  const seats = [null, ...playerIds.map((playerId) => ({ playerId }))];
  const readers = seats.flatMap((seat) =>
    ["en", "zh-TW"].map((narrate) => ({ seat, narrate, origin: "", mediaBase: "/" })),
  );
  return marksIn(
    readers.map((reader) => READS.map((type) => answerOf(state, facts, { type }, reader))),
  );
}

/** It moves by gems, since a record with scripted dice would not verify. */
class UnscriptedGame extends PlayedGame {
  landOn(kind) {
    const { tiles } = this.view().board;
    const { tile, gems } = this.player(this.mover);
    const steps = [...tiles, ...tiles].indexOf(kind, tile) + 1 - tile;
    return steps <= gems ? this.act(this.mover, spend(steps)) : super.landOn(kind);
  }
}

/** p4 is the one who writes marked words. */
function lobbyOf(kind, settings = {}) {
  const names = ["Ann", "Bob", "Cleo", "zorkName"];
  const first = kind === "unseated host" ? undefined : names.shift();
  const game = new UnscriptedGame(first, settings, kind === "matched" ? match(first) : undefined);
  for (const name of names)
    game.arrive(kind === "matched" ? match(name) : { type: "joinGame", name });
  return game;
}

function draftsOf(kind, settings) {
  const game = lobbyOf(kind, settings);
  if (kind !== "matched") game.act(game.state.hostId, start);
  for (const id of [p1, p2, p3]) game.act(id, sculpt("anchor"), sculpt("bridge"));
  const secrets = { aliases: ["zorkAlias"], spelling: "zorkspelling" };
  return game.act(
    p4,
    { ...sculpt("zorkWord", secrets), description: "zorkShape" },
    sculpt("zorkOther"),
    { type: "uploadImage", sculptureId: sculptureId(8), mediaId: "zorkFile" },
    say("zorkMessage"),
  );
}

/** p4 has asked about a riddle of p1's and one of p2's, and has guessed wrong. */
function playOf(kind, settings) {
  const game = draftsOf(kind, settings);
  for (const id of [p1, p2, p3, p4]) game.act(id, finish);
  game.skipTo(p4).landOn("question");
  game.act(p4, ask(1, "zorkOfHost")).answer("no").act(p4, ask(3, "zorkOfGuest")).answer("yes");
  game.act(p4, guess(3, "zorkGuess"));
  return game.state.waiting.kind === "verdict" ? game.judge("wrong") : game;
}

const verify = ({ state, facts }) => verifyRecord(recordOf(state, facts));

describe("R35 what is withdrawn", () => {
  test("everything that a player wrote, for everyone, and the record still verifies", () => {
    const game = playOf("seated host").act(p1, END);
    expect(marks(game)).toHaveLength(11);
    game.act(p4, withdraw(p4));
    expect(marks(game, [p1, p2, p3, p4])).toEqual([]);
    expect(verify(game).reason).toBe("ended_by_host");
  });

  test("a riddle stays in play: letters and right guesses stay, and its sculptor keeps the word", () => {
    const game = playOf("unseated host").act(null, withdraw(p4));
    expect(marks(game)).toEqual([]);
    expect(marks(game, [p4])).toEqual(["zorkAlias", "zorkOther", "zorkWord", "zorkspelling"]);
    game.skipTo(p1).landOn("dwarf").act(p1, letter(7));
    expect(game.clues(p1).letters[0].value).toMatch(/^z$/i);
    game.skipTo(p2).landOn("question").act(p2, guess(7, "zorkWord"));
    expect(game.sculpture(7, p2)).toMatchObject({ solvedBy: [p2], word: GONE, description: GONE });
    expect(marks(game.act(null, END), [p1, p4])).toEqual(["zorkWord"]);
    expect(verify(game).reason).toBe("ended_by_host");
  });

  test("a question or a guess that awaits its answer", () => {
    const game = playOf("unseated host").skipTo(p1).skipTo(p4).landOn("question");
    game.act(p4, ask(1, "zorkOpen")).act(null, withdraw(p4));
    expect(marks(game)).toEqual([]);
    game.answer("yes").act(p4, guess(1, "zorkOpen")).act(null, withdraw(p4));
    expect([game.awaits, marks(game)]).toEqual(["verdict p1", []]);
    expect(marks(game.judge("right").act(null, END))).toEqual([]);
    expect(verify(game).reason).toBe("ended_by_host");
  });

  test("what is written afterwards shows, until the withdrawal is repeated", () => {
    const game = playOf("unseated host").act(null, withdraw(p4));
    game.skipTo(p1).skipTo(p4).landOn("question").act(p4, say("zorkHi"), ask(1, "zorkAsk"));
    game.answer("yes").act(p4, guess(1, "zorkTry"));
    expect(marks(game)).toEqual(["zorkAsk", "zorkHi", "zorkTry"]);
    expect(marks(game.act(null, withdraw(p4)))).toEqual([]);
  });

  test("drafts are untouched, and show once they are finished", () => {
    const game = draftsOf("unseated host");
    const { sculptures } = game.view(p4);
    game.act(null, withdraw(p4));
    expect([game.view(p4).sculptures, marks(game)]).toEqual([sculptures, []]);
    expect(marks(game.act(p4, finish))).toEqual(["zorkFile", "zorkShape"]);
    expect(marks(game.act(null, withdraw(p4)))).toEqual([]);
  });

  test("the sculptures of someone who finished them and left before play", () => {
    const game = draftsOf("seated host").act(p4, finish).leave(p4);
    expect(marks(game.act(p1, withdraw(p4)))).toEqual([]);
    expect(marks(game.act(p1, END))).toEqual([]);
    expect(verify(game).reason).toBe("ended_by_host");
  });

  test("questions about a playing host's riddles stay until the end, however often it is repeated", () => {
    const game = playOf("seated host").leave(p4).act(p1, withdraw(p4), withdraw(p4));
    expect(marks(game)).toEqual(["zorkOfHost"]);
    expect(marks(game.act(p1, END))).toEqual([]);
    expect(game.factsOf("content_withdrawn")).toHaveLength(3);
    expect(verify(game).reason).toBe("ended_by_host");
  });

  test("a new host brings back no question about their own riddles", () => {
    const game = playOf("seated host").leave(p4).act(p1, withdraw(p4)).leave(p1);
    expect(marks(game.act(p2, withdraw(p4)))).toEqual([]);
  });

  test("an earlier state, as a part of a backlog shows it", () => {
    const game = playOf("seated host");
    const earlier = game.state;
    game.act(p1, END, withdraw(p4));
    const reader = { seat: { playerId: p3 }, narrate: "en", origin: "", mediaBase: "/" };
    expect(marksIn(viewGame(earlier, reader, {}))).not.toEqual([]);
    expect(marksIn(viewGame(withLaterWithdrawals(earlier, game.state), reader, {}))).toEqual([]);
  });

  test("a name stays out of the rematch, where two who were withdrawn each have a seat", () => {
    const { state } = playOf("seated host", { holdSeconds: 60 }).act(
      p1,
      END,
      withdraw(p4),
      withdraw(p3),
    );
    const next = new PlayedGame(undefined, {}, returnOf(state, { playerId: p1 }));
    for (const playerId of [p4, p3, p2]) next.arrive(returnOf(state, { playerId }));
    expect([marks(next), next.view().players.length, next.view().heldSeats]).toEqual([[], 4, []]);
  });

  test("a name that a rematch held a seat for", () => {
    const { state } = playOf("seated host", { holdSeconds: 60 }).act(p1, END);
    const next = new PlayedGame(undefined, {}, returnOf(state, { playerId: p1 }));
    next.arrive(returnOf(state, { playerId: p4 })).act(p1, remove(p2), withdraw(p2));
    expect(marks(next)).toEqual([]);
  });
});

describe("R35 who may", () => {
  const offered = (game, id) =>
    game.view(id).you.legalActions.find(({ operationId }) => operationId === "withdrawContent")
      ?.playerIds;

  test("a host who doesn't play: anyone, at any time", () => {
    const host = "unseated host";
    for (const game of [lobbyOf(host), draftsOf(host), playOf(host), playOf(host).act(null, END)])
      expect(marks(game.act(null, withdraw(p4)))).toEqual([]);
  });

  test("a host who plays: someone who has left or been removed, and anyone after the end", () => {
    const game = givenPlay();
    expect(game.refusal(p1, withdraw(p4))).toBe("player_still_seated");
    game.leave(p4).act(p1, remove(p3));
    expect(offered(game, p1).sort()).toEqual([p3, p4]);
    expect([p1, p2, p3, p4].map((id) => game.refusal(p1, withdraw(id)))).toEqual([
      "game_not_finished",
      "player_still_seated",
      undefined,
      undefined,
    ]);
    expect(offered(givenFinished(), p1)).toEqual([p1, p2, p3, p4]);
  });

  test("anyone else: only themselves, after the end", () => {
    const game = givenPlay().leave(p4);
    expect([p2, p4].map((id) => game.refusal(p2, withdraw(id)))).toEqual(["not_host", "not_host"]);
    expect(offered(givenFinished(), p2)).toEqual([p2]);
    expect(givenFinished().refusal(p2, withdraw(p1))).toBe("not_host");
  });

  test("a matched table: all the people still seated, and a second consent counts once", () => {
    const game = playOf("matched");
    expect(game.refusal(p1, withdraw(p4))).toBe("player_still_seated");
    game.leave(p4).act(p1, withdraw(p4), withdraw(p4)).act(p2, withdraw(p4));
    expect(game.factsOf("consent_given").map((each) => each.consentsNeeded)).toEqual([2, 1]);
    expect(marks(game)).toContain("zorkName");
    game.act(p3, withdraw(p4));
    expect([marks(game), game.view().consents]).toEqual([[], []]);
  });

  test("a matched table after the end: anyone, by the others' consents", () => {
    const game = playOf("matched").leave(p1, p2, p3);
    expect(marks(game.act(p4, withdraw(p4)), [p4])).toEqual([]);
    const won = playOf("matched");
    while (won.state.phase !== "finished") {
      const { id, word } = won.state.sculptures.find(
        (each) => each.sculptorId !== p1 && !each.solvedBy.includes(p1),
      );
      won.skipTo(p1).landOn("question").act(p1, { type: "makeGuess", sculptureId: id, word });
    }
    won.act(p1, withdraw(p4)).act(p2, withdraw(p4));
    expect(won.player(p4).name).toBe("zorkName");
    expect(won.act(p3, withdraw(p4)).player(p4).name).toBe(GONE);
  });

  test("a removal by vote withdraws the text too", () => {
    const game = playOf("matched");
    for (const id of [p1, p2, p3]) game.act(id, remove(p4));
    expect(marks(game)).toEqual([]);
  });

  test("nobody withdraws a bot, or someone who never was there", () => {
    const game = givenLobby({ players: 3 }).act(p1, bots()).act(p1, END);
    for (const id of [p4, "p5", "p0", "p01"])
      expect(game.refusal(p1, withdraw(id))).toBe("player_not_found");
  });

  test("each seat has a limit of its own", () => {
    const game = givenFinished();
    for (let times = 0; times < LIMITS.edits; times++) game.act(p1, withdraw(p2));
    expect(game.refusal(p1, withdraw(p3))).toBe("edit_limit_reached");
    expect(game.refusal(p3, withdraw(p3))).toBeUndefined();
  });
});
