import { expect, test } from "vitest";
import { entryOf } from "../../src/room/outboxes/entry";
import { returnOf } from "../../src/rules/rematch";
import { adjust, bots, finish, remove, sculpt, sculptureId, start, stopClocks } from "./commands";
import { givenFinished, givenLobby, p1, p2, p3, p4 } from "./given";
import { PlayedGame } from "./played-game";

const match = (name) => ({ type: "findMatch", name, language: "en" });

function givenMatch(...names) {
  const game = new PlayedGame(undefined, {}, match("Ann"));
  for (const name of names) game.arrive(match(name));
  return game;
}

/** Four people in play. The last has a picture, on sculpture 8. */
function givenMatchInPlay() {
  const game = givenMatch("Bob", "Cleo", "Dan");
  for (const id of [p1, p2, p3, p4]) game.act(id, sculpt("anchor"), sculpt("bridge"));
  game.act(p4, { type: "uploadImage", sculptureId: sculptureId(8), mediaId: "picture" });
  for (const id of [p1, p2, p3, p4]) game.act(id, finish);
  return game;
}

test("R33 nobody hosts a matched table, even once its first player has left", () => {
  const hosting = [start, bots(), { type: "updateSettings", goal: 1 }, { type: "setJoinCode" }];
  const lobby = givenMatch("Ann", "Bob").leave(p1);
  expect(lobby.view()).toMatchObject({ hostId: null, players: [{ name: "Ann 2" }, {}] });
  expect(new Set(hosting.map((command) => lobby.refusal(p2, command)))).toEqual(
    new Set(["not_host"]),
  );
  const later = [stopClocks, adjust({ chat: false }), { type: "endGame" }, { type: "deleteGame" }];
  const game = givenMatchInPlay();
  expect(new Set(later.map((command) => game.refusal(p1, command)))).toEqual(new Set(["not_host"]));
});

test("R33 it takes all the other people to remove one, whose files go too", () => {
  const game = givenMatchInPlay();
  const { waiting } = game.view();
  game.act(p1, remove(p4), remove(p4)).act(p2, remove(p4));
  expect([game.player(p4).hasLeft, game.view().waiting]).toEqual([false, waiting]);
  expect(game.factsOf("consent_given").map((each) => each.consentsNeeded)).toEqual([2, 1]);
  game.act(p3, remove(p4));
  expect([game.player(p4).hasLeft, game.sculpture(8).imageUrl, game.view().consents]).toEqual([
    true,
    null,
    [],
  ]);
});

test("R33 leaving during the vote doesn't save a picture, but an ordinary leaver's stays", () => {
  expect(givenMatchInPlay().act(p1, remove(p4)).leave(p4).sculpture(8).imageUrl).toBeNull();
  expect(givenMatchInPlay().leave(p4).sculpture(8).imageUrl).not.toBeNull();
});

test("R33 one person can't remove another, or a bot", () => {
  const pair = givenMatch("Bob").runOut();
  expect(pair.refusal(p1, remove(p2))).toBe("too_few_players");
  expect(pair.act(p1, remove(p3)).player(p3).hasLeft).toBe(false);
  expect(givenMatch().runOut().refusal(p1, remove(p2))).toBe("too_few_players");
});

test("R33 a consent doesn't wake stopped clocks", () => {
  const game = givenMatchInPlay();
  while (game.state.clockStoppedBy === null) game.runOut();
  expect(game.act(p1, remove(p4)).view().clockRunning).toBe(false);
  expect(game.leave(p2).view().clockRunning).toBe(true);
});

test("R33 its rematch has no host either", () => {
  const { state } = givenMatchInPlay().leave(p2, p3, p4);
  const next = new PlayedGame(undefined, {}, returnOf(state, { playerId: p1 }));
  expect(next.view()).toMatchObject({ isMatched: true, hostId: null });
  expect(next.leave(p1).join("Bob").view().hostId).toBeNull();
});

test("a lobby is listed only while a stranger could join it, and would find someone", () => {
  const isListed = (game, isAttended = false) =>
    entryOf(game.state, () => isAttended, game.now) !== null;
  const given = (settings) => givenLobby({ players: 3, listed: true, ...settings });
  const { state } = givenFinished({ listed: true, holdSeconds: 60 });
  const held = new PlayedGame(undefined, {}, returnOf(state, { playerId: p1 }));
  const open = [
    given(),
    givenMatch(),
    new PlayedGame(undefined, { listed: true }),
    given().wait(299_999),
  ];
  const closed = [
    given({ listed: false }),
    given({ maxPlayers: 3 }),
    given().act(p1, start),
    given().act(p1, { type: "setJoinCode" }),
    given().wait(300_000),
    givenMatch().leave(p1),
    held,
  ];
  expect(open.map((game) => isListed(game))).toEqual(open.map(() => true));
  expect(closed.map((game) => isListed(game))).toEqual(closed.map(() => false));
  expect([isListed(given().wait(300_000), true), isListed(held.runOut())]).toEqual([true, true]);
});
