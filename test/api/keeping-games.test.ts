/** A game is deleted only on proof that it has expired. Anything unknown leaves it untouched. */

import { env } from "cloudflare:test";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { FORMAT, migrate } from "../../src/room/storage/format";
import { MIGRATIONS } from "../../src/room/storage/migrations";
import { attempt, inPlay, lobby, ok, watch } from "./api";
import { alarmOf, inStorage, restart, run, runRoomAlarm, storedRows } from "./room";
import { configure } from "./streams";

const DAY_MS = 86_400_000;
const UNAVAILABLE = "503 unavailable";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("a bad variable", () => {
  test.each([
    ["RETENTION_SECONDS", "604_800"],
    ["RETENTION_SECONDS", ""],
    ["RETENTION_SECONDS", "0"],
    ["RETENTION_SECONDS", "-1"],
    ["RETENTION_SECONDS", "7d"],
    ["MEDIA_BYTES", "10MB"],
    ["STREAM_SECONDS", "1.5"],
    ["PUBLIC_URL", "clay.example"],
    ["PUBLIC_URL", "https://clay.example/game"],
  ])("%s=%j gives 503 and a log line that names it, and deletes nothing", async (name, value) => {
    const table = await inPlay();
    const before = await storedRows(table);
    const usual = env[name];
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    configure(name, value);
    await restart(table);
    expect(await attempt("getGame", table)).toBe(UNAVAILABLE);
    expect(await attempt("createGame", {})).toBe(UNAVAILABLE);
    await runRoomAlarm(table);
    const messages = logged.mock.calls.map(([line]) => JSON.parse(line).error.message);
    expect(messages).toEqual(Array(3).fill(expect.stringContaining(name)));
    expect(await storedRows(table)).toEqual(before);
    env[name] = usual;
    expect((await watch(table)).phase).toBe("playing");
  });

  test("a number, or digits with spaces around them, is not one", async () => {
    configure("RETENTION_SECONDS", " 60 ");
    const padded = (await ok("createGame")).game;
    env.RETENTION_SECONDS = 60;
    for (const { expiresAt, serverTime } of [padded, (await ok("createGame")).game]) {
      expect((Date.parse(expiresAt) - Date.parse(serverTime)) / 1000).toBeCloseTo(60, 0);
    }
  });
});

const LAST_ROW = "WHERE version = (SELECT max(version) FROM log)";
const DAMAGE = {
  "a fact of an unknown type": `UPDATE log SET facts = json_set(facts, '$[0].type', 'clay_dried') ${LAST_ROW}`,
  "a time that is not one": `UPDATE log SET facts = replace(facts, '"at":"', '"at":"x') ${LAST_ROW}`,
  "a row that is not JSON": `UPDATE log SET facts = '[' ${LAST_ROW}`,
  "a missing row": "DELETE FROM log WHERE version = 5",
  "an empty log": "DELETE FROM log",
  "a later format": `UPDATE game SET format = ${FORMAT + 1}`,
  "a format that never was": "UPDATE game SET format = 0",
};

test.each(Object.entries(DAMAGE))("%s answers 503, and keeps everything", async (_what, query) => {
  const table = await inPlay();
  await run(table, query);
  const damaged = await storedRows(table);
  await restart(table);
  vi.setSystemTime(Date.now() + 365 * DAY_MS);
  expect(await attempt("getGame", table)).toBe(UNAVAILABLE);
  expect(await attempt("rollDie", table.seats[0])).toBe(UNAVAILABLE);
  expect(await attempt("joinGame", { ...table, body: { name: "Di" } })).toBe(UNAVAILABLE);
  await runRoomAlarm(table);
  expect(await storedRows(table)).toEqual(damaged);
});

test("a game that can't load backs off to one alarm a day, and recovers", async () => {
  const table = await lobby();
  await run(table, "UPDATE game SET format = 999");
  await restart(table);
  const minutes = [];
  vi.setSystemTime(Date.now());
  for (let tries = 0; tries < 8; tries++) {
    await runRoomAlarm(table);
    const next = await alarmOf(table);
    minutes.push((next - Date.now()) / 60_000);
    vi.setSystemTime(next);
  }
  expect(minutes).toEqual([1, 4, 16, 64, 256, 1024, 1440, 1440]);

  await run(table, `UPDATE game SET format = ${FORMAT}`);
  await runRoomAlarm(table);
  expect(await alarmOf(table)).toBe(Date.parse((await watch(table)).expiresAt));
});

test("a new game has the tables that the migrations come to", async () => {
  const columns = ({ sql }) =>
    sql
      .exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'")
      .toArray()
      .map(({ name }) => [name, sql.exec(`PRAGMA table_info(${name})`).toArray()]);
  const migrated = await inStorage({ gameId: "migrated" }, (storage) => {
    migrate(storage, 0);
    return columns(storage);
  });
  expect(await inStorage(await lobby(1), columns)).toEqual(migrated);
});

describe("a migration", () => {
  function pretend(migration) {
    MIGRATIONS.push(migration);
    onTestFinished(() => MIGRATIONS.pop());
  }

  test("runs when an older game wakes, and its facts are upgraded as they are read", async () => {
    const table = await lobby();
    const shout = (fact) =>
      fact.player ? { ...fact, player: { ...fact.player, name: `${fact.player.name}!` } } : fact;
    pretend({ sql: "CREATE TABLE later (a)", upgradeFacts: (facts) => facts.map(shout) });
    const { log } = await storedRows(table);
    await restart(table);
    expect((await watch(table)).players.map(({ name }) => name)).toEqual(["Ada!", "Bo!", "Cy!"]);
    expect(await storedRows(table)).toMatchObject({
      game: [{ format: FORMAT + 1 }],
      later: [],
      log,
    });
  });

  test("that fails halfway leaves the game as it was", async () => {
    const table = await lobby();
    const before = await storedRows(table);
    pretend({ sql: "DELETE FROM seats; SELECT * FROM nowhere" });
    await restart(table);
    expect(await attempt("getGame", table)).toBe(UNAVAILABLE);
    expect(await storedRows(table)).toEqual(before);
  });
});
