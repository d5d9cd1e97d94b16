import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyRecord } from "../../src/client/verify";
import { LIMITS } from "../../src/protocol/limits";
import { PROBLEMS } from "../../src/protocol/problems";
import { viewRecord } from "../../src/rules/view/record";
import {
  ask,
  discard,
  finish,
  pass,
  roll,
  sculpt,
  start,
  startClocks,
  stopClocks,
} from "./commands";
import { givenLobby, givenPlay, p1, p2 } from "./given";

test("R21 a game at the event limit ends by score, with a record that holds", () => {
  const game = givenPlay({ lightningWindowMs: 0, unsolvedPenalty: true, goal: 200 });
  // With rolls alone the dragons would reach the goal first, so everyone asks all that they may.
  while (game.state.phase === "playing") {
    const kind = game.state.waiting?.kind;
    const question = ask(game.mover === p1 ? 3 : 1);
    if (kind === "answer") game.reject();
    else if (kind === "move") game.act(game.mover, roll);
    else game.act(game.mover, game.refusal(game.mover, question) ? pass : question);
  }
  const { players, result } = game.view();
  const best = players.filter(({ score }) => score === Math.max(...game.scores));
  expect(result).toMatchObject({ reason: "event_limit", winnerIds: best.map(({ id }) => id) });
  expect(game.facts[LIMITS.eventsPerGame - 1].type).not.toBe("game_finished");
  expect(game.state.version).toBeLessThan(LIMITS.eventsPerGame + 50);
  expect(game.refusal(p1, roll)).toBe("game_finished");
  const record = JSON.parse(JSON.stringify(viewRecord(game.state, game.facts, "/media/")));
  expect(verifyRecord(record)).toMatchObject({ reason: "event_limit", events: game.state.version });
});

test("one player who makes every idle edit gets nowhere near the event limit", () => {
  const game = givenLobby({ players: 3 });
  const untilRefused = (refusal, edit) => {
    let count = 0;
    for (; !refusal() && count <= LIMITS.edits; count++) edit();
    return [count, refusal()];
  };
  const repeat = (first, ...rest) =>
    untilRefused(
      () => game.refusal(p1, first()),
      () => game.act(p1, first(), ...rest),
    );
  const comeAndGo = () => game.join("Zed").leave(game.state.players[3].id);
  const spent = (count) => [count, "edit_limit_reached"];

  const joins = untilRefused(() => game.joinRefusal("Zed"), comeAndGo);
  expect(joins).toEqual([LIMITS.edits - 3, "game_full"]);
  expect(repeat(() => ({ type: "updateSettings", goal: 9 }))).toEqual(spent(LIMITS.edits));
  game.act(p1, start, sculpt("anchor"));
  expect(repeat(() => stopClocks, startClocks)).toEqual(spent(LIMITS.edits));
  const newest = () => discard(game.state.tally.sculptures);
  expect(repeat(newest, sculpt("anchor"))).toEqual(spent(LIMITS.edits));

  game.act(p1, sculpt("bridge"), sculpt("candle"), finish).act(p2, sculpt("drum"));
  expect(game.refusal(p2, newest())).toBeUndefined();
  expect(game.state.version).toBeLessThan(LIMITS.eventsPerGame / 10);
});

test("docs/limits.md has the figures of LIMITS and wrangler.toml, and real codes", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const toml = read("wrangler.toml");
  const figures = Object.entries(LIMITS).map(([name, most]) => [name, [most]]);
  for (const pattern of [
    /^([A-Z_]+) = "(\d+)"/gm,
    /name = "(\w+)"\s+namespace_id.*\s+simple = \{ limit = (\d+), period = (\d+)/g,
  ]) {
    for (const [, name, ...numbers] of toml.matchAll(pattern)) {
      figures.push([name, numbers.map(Number)]);
    }
  }

  const documented = {};
  const rows = read("docs/limits.md").matchAll(/^\|[^|]*\|([^|]*)\|([^|]*)\|([^|]*)\|\r?$/gm);
  for (const [, most, refusal, source] of rows) {
    const name = /`(\w+)`/.exec(source)?.[1];
    if (name) documented[name] = most.replaceAll(",", "").match(/\d+/g).map(Number);
    const [, status, code] = /(\d{3}) `(\w+)`/.exec(refusal) ?? [];
    if (code) expect(PROBLEMS[code]?.[0], code).toBe(Number(status));
  }
  expect(documented).toEqual(Object.fromEntries(figures));
});
