/**
 * Games in any phase. Unless a test says otherwise there are four players: p1 is host and moves
 * first, and owns sculptures 1 and 2; p2 owns 3 and 4, p3 owns 5 and 6, and p4 owns 7 and 8.
 */

import { PlayerId } from "../../src/protocol/ids";
import type { SettingsPatch } from "../../src/protocol/settings";
import { finish, sculpt, start, wordOf } from "./commands";
import { PlayedGame } from "./played-game";

export const p1 = PlayerId.parse("p1");
export const p2 = PlayerId.parse("p2");
export const p3 = PlayerId.parse("p3");
export const p4 = PlayerId.parse("p4");
export const p5 = PlayerId.parse("p5");

const GUESTS = ["Bob", "Cleo", "Dan", "Eve", "Finn"];

export interface Given extends SettingsPatch {
  players?: number;
  /** Aliases and spellings, by sculpture number. */
  riddles?: Record<number, { aliases?: string[]; spelling?: string }>;
}

export function givenLobby({ players = 4, riddles: _, ...settings }: Given = {}): PlayedGame {
  const game = new PlayedGame("Ann", settings);
  for (const name of GUESTS.slice(0, players - 1)) game.join(name);
  return game;
}

export function givenSculpting(given: Given = {}): PlayedGame {
  return givenLobby(given).act(p1, start);
}

/** Everyone has all their sculptures, and no one has finished. */
export function givenDrafts(given: Given = {}): PlayedGame {
  const game = givenSculpting(given);
  const { players, board } = game.view();
  const sculptors = players.flatMap(({ id }) => Array<PlayerId>(board.sculpturesEach).fill(id));
  for (const [index, id] of sculptors.entries()) {
    game.act(id, sculpt(wordOf(index + 1), given.riddles?.[index + 1]));
  }
  return game;
}

/** p1 is to move. */
export function givenPlay(given: Given = {}): PlayedGame {
  const game = givenDrafts(given);
  for (const { id } of game.state.players) game.act(id, finish);
  return game;
}

/** p1 has landed on the question tile. */
export function givenQuestion(given: Given = {}): PlayedGame {
  return givenPlay(given).landOn("question");
}

/** p1 has landed on the dwarf. */
export function givenDwarf(given: Given = {}): PlayedGame {
  return givenPlay(given).landOn("dwarf");
}

/** p1 has won, by solving sculpture 3. */
export function givenFinished(given: Given = {}): PlayedGame {
  return givenPlay({ goal: 5, ...given }).solve(p1, 3);
}
