import { env, runInDurableObject } from "cloudflare:test";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { attempt, call, lobby, ok, seatIn, watch } from "./api";
import { alarmOf, later, restart, runRoomAlarm } from "./room";
import { playAsPerson, sculptAll } from "./solo";
import { configure, lower, socket, until } from "./streams";

const directory = (language = "en") => env.DIRECTORIES.getByName(language);
const inDirectory = (query) =>
  runInDurableObject(directory(), (_object, { storage }) => storage.sql.exec(query).toArray());
const match = (name, more) => ok("findMatch", { body: { name }, ...more });

/** It asks the directory itself, since the Worker keeps an answer for two seconds. */
const untilListed = ({ gameId }, isListed, language) =>
  until(async () => {
    const ids = (await directory(language).list()).map(({ id }) => id);
    expect(ids.includes(gameId)).toBe(isListed);
  });

/** Until the end of the test, or until the function that it returns is called. */
function breakDirectory() {
  const prototype = Object.getPrototypeOf(env.DIRECTORIES);
  const { getByName } = prototype;
  const spy = vi.spyOn(prototype, "getByName").mockImplementation(function (name) {
    if (name === "en") throw new Error("The directory is down");
    return getByName.call(this, name);
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Holds back the next report until `release`, as a slow connection would. */
function slowFirstReport() {
  const prototype = Object.getPrototypeOf(env.DIRECTORIES);
  const { getByName } = prototype;
  let isReleased = false;
  const reports = { sent: 0, arrived: 0, release: () => (isReleased = true) };
  const spy = vi.spyOn(prototype, "getByName").mockImplementation(function (name) {
    const stub = getByName.call(this, name);
    const report = async (...entry) => {
      if (++reports.sent === 1) while (!isReleased) await scheduler.wait(5);
      await stub.report(...entry);
      reports.arrived++;
    };
    return name === "en" ? { report, list: () => stub.list() } : stub;
  });
  onTestFinished(() => spy.mockRestore());
  return reports;
}

beforeEach(() => inDirectory("DELETE FROM matches"));
afterEach(() => void vi.useRealTimers());

describe("findMatch", () => {
  test("40 callers at once fill ten tables, each seated once, whatever their names", async () => {
    const seats = await Promise.all(
      Array.from({ length: 40 }, (_, n) => match(n < 8 ? "Ada" : `Guest ${n}`)),
    );
    const tables = Object.values(Object.groupBy(seats, ({ game }) => game.id));
    expect(tables).toHaveLength(10);
    for (const table of tables) {
      const { phase, players, hostId } = await watch(seatIn(table[0]));
      expect([phase, hostId]).toEqual(["sculpting", null]);
      expect(table.map(({ playerId }) => playerId).sort()).toEqual(["p1", "p2", "p3", "p4"]);
      expect(new Set(players.map(({ name }) => name)).size).toBe(4);
    }
  });

  test("a repeated key gives the same seat, sent at once or after the start", async () => {
    const key = crypto.randomUUID();
    const [first, twin] = await Promise.all([match("Ada", { key }), match("Ada", { key })]);
    for (const name of ["Bo", "Cy", "Di"]) await match(name);
    const again = await call("findMatch", { body: { name: "Ada" }, key });
    expect([twin, again.body].map(seatIn)).toEqual([seatIn(first), seatIn(first)]);
    expect([again.headers.get("Idempotent-Replayed"), again.body.game.players.length]).toEqual([
      "true",
      4,
    ]);
    expect(await attempt("findMatch", { body: { name: "Eve" }, key })).toBe(
      "422 idempotency_key_reused",
    );
  });

  test("a stale entry costs only a retry inside the server", async () => {
    const [{ game }] = await Promise.all(["Ada", "Bo", "Cy", "Di"].map((name) => match(name)));
    await untilListed({ gameId: game.id }, false);
    await inDirectory(`INSERT OR REPLACE INTO matches VALUES ('${game.id}', 3, 3, 3, 9e12, '')`);
    const key = crypto.randomUUID();
    const late = await match("Ed", { key });
    expect([late.game.id === game.id, late.playerId]).toEqual([false, "p1"]);
    expect(seatIn(await match("Ed", { key }))).toEqual(seatIn(late));
  });

  test("it keeps languages apart, and never seats anyone at a host's table", async () => {
    const hosted = await lobby(3, { listed: true });
    await untilListed(hosted, true);
    const english = await match("Ada");
    const chinese = await ok("findMatch", { body: { name: "Bo", language: "zh" } });
    expect(new Set([hosted.gameId, english.game.id, chinese.game.id]).size).toBe(3);
    expect(chinese.game.settings.language).toBe("zh-TW");
    await ok("removePlayer", seatIn(chinese));
  });

  test("one caller alone gets two bots, and plays to the end with no other client", async () => {
    const seat = seatIn(await match("Ada"));
    later(30);
    await runRoomAlarm(seat);
    expect((await watch(seat)).players.map(({ isBot }) => isBot)).toEqual([false, true, true]);
    await sculptAll(seat);
    // Nobody can shorten the bots' pauses at a matched table, so time is wound on for them.
    let isOver = false;
    const played = playAsPerson(seat).finally(() => (isOver = true));
    while (!isOver) {
      const { waiting } = await watch(seat);
      if (waiting?.playerIds.join() !== "p1") later(1.5);
      await runRoomAlarm(seat);
    }
    expect((await played).result.winnerIds.length).toBeGreaterThan(0);
  });

  test("with CREATE_SECRET, it and listGames need the secret", async () => {
    configure("CREATE_SECRET", "sesame");
    const headers = { "Create-Secret": "sesame" };
    const both = async (options) => [
      await attempt("listGames", options),
      await attempt("findMatch", { body: { name: "Ada" }, ...options }),
    ];
    expect(await both()).toEqual(Array(2).fill("403 create_secret_required"));
    expect(await both({ headers })).toEqual(["200", "201"]);
  });
});

describe("the listing", () => {
  test("shows a listed lobby in its language, and follows a change of that", async () => {
    const table = await lobby(2, { listed: true });
    await until(async () => {
      const { items } = await ok("listGames");
      expect(items.find(({ id }) => id === table.gameId)).toMatchObject({
        hostName: "Ada",
        playerCount: 2,
      });
    });
    await ok("updateSettings", { ...table.seats[0], body: { language: "zh-TW" } });
    onTestFinished(() => ok("deleteGame", table.seats[0]));
    await Promise.all([untilListed(table, false), untilListed(table, true, "zh-TW")]);
  });

  test.each([
    ["fills", (host) => ok("addBots", host)],
    ["starts", (host) => ok("startGame", host)],
    ["gets a join code", (host) => ok("setJoinCode", host)],
    ["is deleted", (host) => ok("deleteGame", host)],
  ])("drops a lobby that %s", async (_what, change) => {
    const table = await lobby(3, { listed: true, maxPlayers: 4 });
    await untilListed(table, true);
    await change(table.seats[0]);
    await untilListed(table, false);
  });

  async function crowd(count, address, { name, bots }) {
    const headers = { "CF-Connecting-IP": address };
    const ids = [];
    for (let made = 0; made < count; made++) {
      const body = { name, settings: { listed: true, language: "zh-TW" } };
      const host = seatIn(await ok("createGame", { body, headers }));
      if (bots) await ok("addBots", { ...host, body: { count: bots }, headers });
      onTestFinished(() => ok("deleteGame", host));
      ids.push(host.gameId);
    }
    return ids;
  }
  const listedNow = async () => (await directory("zh-TW").list()).map(({ id }) => id);

  test("puts lobbies of bots last, however full they are", async () => {
    lower("listedGames", 3);
    await crowd(3, "203.0.113.1", { bots: 5 });
    const [real] = await crowd(1, "203.0.113.1", { name: "Ada" });
    await until(async () => expect((await listedNow())[0]).toBe(real));
  });

  test("shares its places among networks when too many qualify", async () => {
    lower("listedGames", 3);
    const full = await crowd(4, "203.0.113.1", { name: "Ada", bots: 4 });
    const [other] = await crowd(1, "203.0.113.2", { name: "Bo" });
    await until(async () =>
      expect(await listedNow()).toEqual([expect.toBeOneOf(full), expect.toBeOneOf(full), other]),
    );
  });

  test("drops a lobby that is deleted while its entry is still on the way", async () => {
    const reports = slowFirstReport();
    const table = await lobby(1, { listed: true });
    await until(() => expect(reports.sent).toBe(1));
    await ok("deleteGame", table.seats[0]);
    reports.release();
    await until(() => expect(reports.arrived).toBe(2));
    expect((await directory().list()).map(({ id }) => id)).not.toContain(table.gameId);
  });

  test("keeps a lobby while someone is present, drops it when deserted, and takes it back", async () => {
    const [attended, deserted] = [
      await lobby(1, { listed: true }),
      await lobby(1, { listed: true }),
    ];
    // It never sends a heartbeat, so it counts for 75 seconds.
    await socket(deserted.seats[0]);
    await Promise.all([untilListed(attended, true), untilListed(deserted, true)]);
    for (const seconds of [280, 30]) {
      later(seconds);
      await socket(attended.seats[0]);
      await Promise.all([runRoomAlarm(attended), runRoomAlarm(deserted)]);
    }
    await Promise.all([untilListed(attended, true), untilListed(deserted, false)]);
    const alarm = await alarmOf(deserted);
    expect(alarm).toBe(Date.parse((await watch(deserted)).expiresAt));
    await socket(deserted.seats[0]);
    await untilListed(deserted, true);
  });

  test("what the directory missed is told by the alarm, even after a crash", async () => {
    const table = await lobby(3, { listed: true });
    await untilListed(table, true);
    const broken = breakDirectory();
    await ok("startGame", table.seats[0]);
    await restart(table);
    broken.mockRestore();
    await untilListed(table, true);
    expect(await alarmOf(table)).toBeLessThan(Date.now() + 10_000);
    await runRoomAlarm(table);
    await untilListed(table, false);
  });

  test("a private game never calls the directory, so it can't notice that it is down", async () => {
    const broken = breakDirectory();
    await ok("startGame", (await lobby(3)).seats[0]);
    expect(broken.mock.calls.flat()).not.toContain("en");
    expect(await attempt("findMatch", { body: { name: "Ada" } })).toBe("503 unavailable");
  });
});
