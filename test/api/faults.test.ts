import { env, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { afterEach, describe, expect, test, vi } from "vitest";
import { attempt, call, eventsOf, inPlay, lobby, ok, outcomeOf, startPlay, watch } from "./api";
import { alarmOf, restart, run, storedRows } from "./room";
import { socket } from "./streams";

const { GAMES, WRITE_LIMIT } = env;

afterEach(() => {
  Object.assign(env, { GAMES, WRITE_LIMIT });
  vi.restoreAllMocks();
});

const setTime = (time) => vi.spyOn(Date, "now").mockReturnValue(time);
const deadlineOf = async (table) => Date.parse((await watch(table)).waiting.deadline);
const runRoomAlarm = ({ gameId }) => runDurableObjectAlarm(GAMES.getByName(gameId));
const mendWrites = (table) => run(table, "DROP TRIGGER broken");
const breakWrites = (table) =>
  run(table, "CREATE TRIGGER broken BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'full'); END");

/** Read from storage, since a request would apply an overdue deadline itself. */
async function stored(table, type) {
  env.GAMES = GAMES;
  const { log } = await storedRows(table);
  return log.flatMap(({ facts }) => JSON.parse(facts)).filter((fact) => fact.type === type);
}

function listenToLogs() {
  const lines = [];
  for (const level of ["debug", "log", "info", "warn", "error"]) {
    vi.spyOn(console, level).mockImplementation((...parts) => lines.push(parts.join(" ")));
  }
  return lines;
}

/** The next `times` calls to a room throw, before or after they reach it. Returns all calls. */
function failRooms(flags, when, times = 1) {
  const calls = [];
  const callOn =
    (name, method) =>
    async (...args) => {
      const fails = calls.push(method) <= times;
      const error = Object.assign(new Error("The room was reset"), flags);
      if (fails && when === "before") throw error;
      const reply = await GAMES.getByName(name)[method](...args);
      if (fails) throw error;
      return reply;
    };
  env.GAMES = { getByName: (name) => new Proxy({}, { get: (_, method) => callOn(name, method) }) };
  return calls;
}

function expectUnavailable(response) {
  expect(outcomeOf(response)).toBe("503 unavailable");
  expect(response.headers.get("Retry-After")).toBe("1");
}

describe("an alarm", () => {
  test("that comes twice acts once", async () => {
    const table = await inPlay();
    setTime(await deadlineOf(table));
    await runInDurableObject(GAMES.getByName(table.gameId), (room) =>
      Promise.all([room.alarm(), room.alarm()]),
    );
    expect(await stored(table, "clock_ran_out")).toHaveLength(1);
  });

  test("that comes late acts once, and the next decision gets its full time", async () => {
    const table = await inPlay();
    const late = (await deadlineOf(table)) + 3_600_000;
    setTime(late);
    await runRoomAlarm(table);
    expect(await stored(table, "clock_ran_out")).toHaveLength(1);
    expect(await alarmOf(table)).toBe(late + 300_000);
  });

  test("that is late is not beaten by a request", async () => {
    const table = await inPlay();
    const { waiting } = await watch(table);
    setTime(Date.parse(waiting.deadline));
    const move = { ...table.seats[0], query: { waitingId: waiting.id } };
    expect(await attempt("rollDie", move)).toBe("409 stale_decision");
    await runRoomAlarm(table);
    expect(await stored(table, "clock_ran_out")).toHaveLength(1);
  });

  test.each([
    ["botPauseMs", { botPauseMs: 0 }],
    ["a window of 1 ms", { lightningWindowMs: 1, botPauseMs: 1 }],
  ])(
    "is never set for its own time, with %s and a clock that stands still",
    async (_what, settings) => {
      // Far ahead, so that no alarm fires but those that the test runs.
      let now = Date.now() + 3_600_000;
      setTime(now);
      const table = await lobby(1, settings);
      const [ada] = table.seats;
      await ok("addBots", { ...ada, body: { count: 2 } });
      await startPlay(table);
      for (let alarms = 0; alarms < 40; alarms++) {
        const next = await alarmOf(table);
        expect(next).toBeGreaterThan(now);
        now = next;
        setTime(now);
        await runRoomAlarm(table);
        if ((await watch(table)).clockRunning === false)
          await ok("setClock", { ...ada, body: { running: true } });
      }
      expect((await watch(table)).turn.number).toBeGreaterThan(3);
    },
  );

  test("that throws is set again, ever later, and the game then goes on", async () => {
    const table = await inPlay();
    const deadline = await deadlineOf(table);
    const lines = listenToLogs();
    await breakWrites(table);
    let next = deadline;
    for (const overdue of [1, 3, 7, 15, 31, 63, 127, 255]) {
      setTime(next);
      await runRoomAlarm(table);
      next = await alarmOf(table);
      expect(next).toBe(deadline + overdue * 1000);
    }
    expect(JSON.parse(lines[0])).toMatchObject({ event: "alarm_failed", gameId: table.gameId });

    await mendWrites(table);
    setTime(next);
    await runRoomAlarm(table);
    expect(await stored(table, "clock_ran_out")).toHaveLength(1);
    expect(await alarmOf(table)).toBe(next + 300_000);
  });
});

describe("a failed write", () => {
  test("is a 503 that nobody hears of, and its retry acts once", async () => {
    const table = await inPlay();
    const before = await watch(table);
    const stream = await socket({ gameId: table.gameId, after: before.version });
    await stream.reach(before.version);
    const move = { ...table.seats[0], key: "move" };
    await breakWrites(table);
    expectUnavailable(await call("rollDie", move));
    await stream.ping();
    expect(stream.events).toEqual([]);
    expect(await watch(table)).toMatchObject({ version: before.version, players: before.players });

    await mendWrites(table);
    const { events, game } = await ok("rollDie", move);
    expect((await ok("rollDie", move)).events).toEqual(events);
    expect(await stream.reach(game.version)).toEqual(events);
    await restart(table);
    expect(await eventsOf(table, before.version)).toEqual(events);
  });

  test("leaves no half of a seat behind", async () => {
    const table = await lobby();
    const join = { gameId: table.gameId, key: crypto.randomUUID(), body: { name: "Zed" } };
    const before = await storedRows(table);
    await breakWrites(table);
    expectUnavailable(await call("joinGame", join));
    expect(await storedRows(table)).toEqual(before);
    await mendWrites(table);
    expect((await ok("joinGame", join)).game.players).toHaveLength(4);
  });
});

describe.each(["before", "after"])("a room that fails %s it is reached", (when) => {
  const RESET = { retryable: true };

  test("is asked again for a read", async () => {
    const table = await lobby();
    const calls = failRooms(RESET, when, 2);
    expect((await watch(table)).id).toBe(table.gameId);
    expect(calls).toHaveLength(3);
  });

  test("is asked again for a keyed write, which acts once", async () => {
    const table = await lobby();
    failRooms(RESET, when);
    await ok("updateSettings", { ...table.seats[0], key: "goal", body: { goal: 9 } });
    expect(await stored(table, "settings_changed")).toHaveLength(1);
  });

  test("seats a newcomer once, with the key that the Worker makes", async () => {
    const { gameId } = await lobby();
    failRooms(RESET, when);
    expect((await ok("joinGame", { gameId, body: { name: "Zed" } })).game.players).toHaveLength(4);
  });

  test.each([
    ["a write without a key", RESET, undefined, 1],
    ["an overloaded room", { ...RESET, overloaded: true }, "goal", 1],
    ["an error that won't pass", {}, "goal", 1],
    ["a room that keeps failing", RESET, "goal", 3],
  ])("gives up with a 503 on %s", async (_name, flags, key, tries) => {
    const table = await lobby();
    const calls = failRooms(flags, when, Infinity);
    expectUnavailable(await call("updateSettings", { ...table.seats[0], key, body: { goal: 9 } }));
    expect(calls).toHaveLength(tries);
    expect(await stored(table, "settings_changed")).toHaveLength(when === "after" ? 1 : 0);
  });
});

test("an upload that a room fails is read to its end before the 503", async () => {
  const { seats } = await lobby();
  let left = 5;
  const pull = (file) => (left-- > 0 ? file.enqueue(new Uint8Array(10)) : file.close());
  const raw = new ReadableStream({ pull });
  failRooms({}, "before");
  expectUnavailable(await call("uploadImage", { ...seats[0], sculptureId: "s1", raw }));
  expect(left).toBe(-1);
});

test("a crash in the Worker is a 500 whose cause only the log has", async () => {
  const { seats } = await lobby();
  const lines = listenToLogs();
  env.WRITE_LIMIT = { limit: () => Promise.reject(new TypeError("out of order")) };
  const response = await call("startGame", seats[0]);
  expect(outcomeOf(response)).toBe("500 internal_error");
  expect(JSON.stringify(response.body)).not.toContain("out of order");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { requestId: response.body.requestId, error: { name: "TypeError", message: "out of order" } },
  ]);
});

test("logs are JSON lines under the request id, with no token, key or word", async () => {
  const table = await lobby();
  const [host] = table.seats;
  await ok("startGame", host);
  const lines = listenToLogs();
  const write = { ...host, key: "private-key", body: { word: "giraffe" } };
  const problems = [
    await call("addSculpture", { ...write, raw: '{"word": giraffe}' }),
    await call("addSculpture", { ...write, body: { giraffe: 1 } }),
    await call("getGame", { gameId: host.token }),
  ];
  await breakWrites(table);
  problems.push(await call("addSculpture", write));
  // The parser would quote a damaged row.
  await run(table, "UPDATE log SET facts = '[giraffe]'");
  problems.push(await call("listEvents", host));

  expect(problems.map(({ status }) => status)).toEqual([400, 400, 404, 503, 503]);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(
    problems.map(({ body: { requestId, status, code } }) => ({ requestId, status, code })),
  );
  for (const secret of [host.token, write.key, "giraffe", "\n"]) {
    expect(lines.join()).not.toContain(secret);
  }
});
