/** Who is which seat, for an app. */

import { env } from "cloudflare:test";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { attempt, call, eventsOf, lobby, ok, outcomeOf, seatIn, watch } from "./api";
import { appWith, newApp, OPERATOR, withOperator } from "./app-keys";
import { later, restart, storedRows } from "./room";
import { configure, lower, socket, sse, until } from "./streams";

const NO = "401 unauthorized";
const REPLACED = "401 token_replaced";

let app = appWith();
beforeEach(async () => {
  withOperator();
  app = await newApp();
});
afterEach(() => vi.useRealTimers());

const create = async (user, body, key) =>
  seatIn(await ok("createGame", { ...app.as(user), body, key }));
const join = async (user, table, more) =>
  seatIn(await ok("joinGame", { ...app.as(user, table), body: { name: user }, ...more }));
const whoIs = async (seat) => (await ok("getGame", seat)).you.playerId;
const listed = async (caller, query) => (await ok("listAppGames", { ...caller, query })).items;

describe("KEY.USER", () => {
  test("and the seat's token are two ways into one seat, with one set of receipts", async () => {
    const device = await create("ada", { name: "Ada" });
    const byKey = app.as("ada", device);
    const message = { key: "message-1", body: { text: "Hello" } };
    const { events } = await ok("sendMessage", { ...byKey, ...message });
    await restart(device);
    expect((await ok("sendMessage", { ...device, ...message })).events).toEqual(events);
    const { token } = await ok("replaceToken", device);
    expect((await ok("sendMessage", { ...device, token, ...message })).events).toEqual(events);
    expect([await whoIs(byKey), await attempt("getGame", device)]).toEqual(["p1", REPLACED]);
  });

  test("takes any text as a key, whose game no other user or app can reach", async () => {
    const other = await newApp();
    const opening = { key: "1", body: { name: "Ada" } };
    const callers = [app.as("ada"), app.as("ada"), app.as("bo"), other.as("ada")];
    const seats = [];
    for (const caller of callers)
      seats.push(seatIn(await ok("createGame", { ...caller, ...opening })));
    expect(seats[1]).toEqual(seats[0]);
    expect(new Set(seats.map(({ gameId }) => gameId)).size).toBe(3);
    expect(await attempt("createGame", opening)).toBe("400 invalid_request");
    expect(await attempt("createGame", { ...callers[0], key: "1", body: {} })).toBe(
      "422 idempotency_key_reused",
    );
  });

  test("is never seated twice, and may come again after leaving", async () => {
    const table = await lobby(1);
    const [first, twin] = await Promise.all([join("bo", table, { key: "1" }), join("bo", table)]);
    expect(twin).toEqual(first);
    await ok("removePlayer", { ...app.as("bo", table), playerId: "p2" });
    expect(await attempt("getGame", app.as("bo", table))).toBe("401 seat_removed");
    await join("bo", table, { key: "3" });
    expect(await whoIs(app.as("bo", table))).toBe("p3");
    const match = () => ok("findMatch", { ...app.as("cy"), body: { name: "Cy" } });
    expect(seatIn(await match())).toEqual(seatIn(await match()));
  });

  test("never revives a token that was replaced, or gives a newer one to its holder", async () => {
    const table = await lobby(1);
    const leaked = await join("bo", table);
    const byKey = app.as("bo", table);
    await ok("replaceToken", { ...byKey, key: "message-2" });
    expect(await attempt("replaceToken", { ...leaked, key: "message-2" })).toBe(REPLACED);
    await ok("removePlayer", { ...byKey, playerId: "p2" });
    const back = await join("bo", table);
    expect([await whoIs(back), await whoIs(byKey)]).toEqual(["p3", "p3"]);
    expect(await attempt("getGame", leaked)).toBe(REPLACED);
  });

  test("loses a seat that others recover, in its rematch too", async () => {
    const host = seatIn(await ok("createGame", { body: { settings: { seatRecovery: true } } }));
    await join("bo", host);
    later(60);
    const { token } = await ok("recoverSeat", { ...host, playerId: "p1" });
    const byKey = app.as("bo", host);
    expect(await attempt("getGame", byKey)).toBe(REPLACED);
    expect(await attempt("joinGame", { ...byKey, body: { name: "Bo 2" } })).toBe(REPLACED);
    await ok("endGame", host);
    const next = seatIn(await ok("rematch", { ...host, token }));
    expect(await attempt("getGame", app.as("bo", next))).toBe(NO);
    await until(async () => expect(await listed(app.as())).toEqual([]));
  });

  test.each(["key", "token"])("has one seat in a rematch, if its %s asks first", async (first) => {
    const device = await create("ada", { name: "Ada", label: "chat 7" });
    await ok("endGame", device);
    const callers = [app.as("ada", device), device];
    if (first === "token") callers.reverse();
    const next = seatIn(await ok("rematch", callers[0]));
    expect(seatIn(await ok("rematch", callers[1]))).toEqual(next);
    expect(await whoIs(app.as("ada", next))).toBe("p1");
    expect((await listed(app.as()))[0]).toMatchObject({ id: next.gameId, label: "chat 7" });
    // A device that is signed out of the next game can't come back through the last.
    await ok("replaceToken", app.as("ada", next));
    expect(await attempt("rematch", device)).toBe(REPLACED);
  });

  test("opens no stream, and isn't another user's, another app's or a stranger's seat", async () => {
    const table = await create("ada", { name: "Ada" });
    const strangers = await lobby(1);
    for (const open of [socket, sse]) expect(outcomeOf(await open(app.as("ada", table)))).toBe(NO);
    expect((await call("startGame", app.as("bo", table))).body.detail).toMatch(/user has no seat/);
    const others = [
      app.as("bo", table),
      app.as("Ada", table),
      (await newApp()).as("ada", table),
      app.as("ada", strangers),
    ];
    for (const caller of others) {
      expect([await attempt("getGame", caller), await attempt("startGame", caller)]).toEqual([
        NO,
        NO,
      ]);
    }
  });

  test.each([".", ".a.b", ".a b", `.${"a".repeat(129)}`, "0"])(
    "is refused with %s after the key",
    async (tail) => {
      expect(await attempt("createGame", { token: app.key + tail })).toBe(NO);
    },
  );
});

test("the key alone hosts the games that it created, and their rematches, and no other", async () => {
  const own = await create(undefined, {});
  const users = await create("ada", { name: "Ada" });
  const teachers = seatIn(await ok("createGame"));
  await join("bo", teachers);
  for (const table of [users, teachers])
    expect(await attempt("endGame", app.as(undefined, table))).toBe(NO);
  expect(await attempt("endGame", (await newApp()).as(undefined, own))).toBe(NO);
  const named = { ...app.as(undefined, teachers), body: { name: "Zed" } };
  expect([
    await attempt("joinGame", named),
    await attempt("findMatch", named),
    await attempt("createGame", named),
  ]).toEqual([NO, NO, "400 invalid_request"]);

  await ok("endGame", app.as(undefined, own));
  const next = seatIn(await ok("rematch", app.as(undefined, own)));
  expect((await ok("getGame", app.as(undefined, next))).you).toMatchObject({
    playerId: null,
    isHost: true,
  });
});

describe("listAppGames", () => {
  test("has each game as soon as it is seated, by label or user, a page at a time", async () => {
    lower("appGamesPerPage", 2);
    const tables = [];
    for (const label of ["a", "b", "a"]) {
      later(1);
      tables.unshift(await create(undefined, { label }));
    }
    await join("bo", tables[1]);
    const ids = (items) => items.map(({ id }) => tables.findIndex(({ gameId }) => gameId === id));
    const { items, nextAfter } = await ok("listAppGames", app.as());
    const rest = await ok("listAppGames", { ...app.as(), query: { after: nextAfter } });
    expect([ids(items), ids(rest.items), rest.nextAfter]).toEqual([[0, 1], [2], null]);
    expect(ids(await listed(app.as(), { label: "a" }))).toEqual([0, 2]);
    expect(await listed(app.as("bo"))).toMatchObject([
      { label: "b", phase: "lobby", users: ["bo"] },
    ]);
  });

  test("follows the phase, and forgets a deleted game with its users", async () => {
    const table = await create("ada", { name: "Ada" });
    await ok("endGame", table);
    await until(async () => expect((await listed(app.as()))[0].phase).toBe("finished"));
    await ok("deleteGame", table);
    await until(async () =>
      expect([await listed(app.as()), await listed(app.as("ada"))]).toEqual([[], []]),
    );
  });

  test("takes no token and no operator's secret", async () => {
    const { token } = await create("ada", { name: "Ada" });
    for (const caller of [{ token }, OPERATOR, {}])
      expect(await attempt("listAppGames", caller)).toBe(NO);
    expect(await attempt("removeAppWebhook", app.as("ada"))).toBe(NO);
  });
});

test("a label and a user's id reach nobody but their app, and no key is stored", async () => {
  const other = await newApp();
  const device = await create("marked-user", { name: "Ada", label: "marked-label" });
  const answers = [await ok("joinGame", { ...other.as("bo", device), body: { name: "Bo" } })];
  await ok("endGame", device);
  answers.push(await ok("rematch", other.as("bo", device)), await listed(other.as()));
  for (const { token } of [device, other.as("bo"), OPERATOR, {}]) {
    for (const read of ["getGame", "listEvents", "getRecord"])
      answers.push(await ok(read, { ...device, token }));
  }
  expect(JSON.stringify(answers)).not.toContain("marked");
  const stored = JSON.stringify(await storedRows(device));
  expect([stored.includes("marked-user"), stored.includes(app.key.slice(-64))]).toEqual([
    true,
    false,
  ]);
  expect(await attempt("createGame", { body: { label: "mine" } })).toBe("400 invalid_request");
  // The rematch that another app's user opened still has the label, for the app that gave it.
  await ok("rematch", device);
  expect((await listed(app.as())).map(({ label }) => label)).toEqual([
    "marked-label",
    "marked-label",
  ]);
});

test("a new key reaches the same seats, and the old key and a removed app's none", async () => {
  const device = await create("ada", { name: "Ada" }, "1");
  const { key } = await ok("replaceAppKey", { ...OPERATOR, appId: app.appId });
  const old = app.as("ada", device);
  app = appWith(app.appId, key);
  expect([await attempt("getGame", old), await whoIs(app.as("ada", device))]).toEqual([NO, "p1"]);
  expect(await create("ada", { name: "Ada" }, "1")).toEqual(device);
  await ok("removeApp", { ...OPERATOR, appId: app.appId });
  expect([await attempt("getGame", app.as("ada", device)), await whoIs(device)]).toEqual([
    NO,
    "p1",
  ]);
  await ok("endGame", device);
  expect(await attempt("rematch", device)).toBe("201");
});

test("a key that another isolate replaced stops within a minute", async () => {
  const table = await create("ada", { name: "Ada" });
  await env.APPS.getByName(app.appId).replaceKey("another");
  later(60);
  expect(await attempt("getGame", app.as("ada", table))).toBe(NO);
});

test("with the operator's and the app's objects down, tokens play on, and so does a key just used", async () => {
  const device = await create("ada", { name: "Ada" });
  const { APPS, OPERATOR: operator } = env;
  const down = {
    getByName: () => new Proxy({}, { get: () => () => Promise.reject(new Error("Down")) }),
  };
  Object.assign(env, { APPS: down, OPERATOR: down });
  onTestFinished(() => void Object.assign(env, { APPS, OPERATOR: operator }));
  const say = (seat) => attempt("sendMessage", { ...seat, body: { text: "Hi" } });
  expect(await say(app.as("ada", device))).toBe("201");
  later(60);
  expect([await say(app.as("ada", device)), await say(device)]).toEqual(["503 unavailable", "201"]);
  expect(await eventsOf(device)).toHaveLength((await watch(device)).version);
});

test("an app needs no Create-Secret, and is counted apart from its address and from other apps", async () => {
  configure("CREATE_SECRET", "sesame");
  const other = await newApp();
  const counted = [];
  for (const name of ["APP_ARRIVAL_LIMIT", "ARRIVAL_LIMIT", "READ_LIMIT"]) {
    const binding = env[name];
    env[name] = { limit: (call) => counted.push(`${name} ${call.key}`) && binding.limit(call) };
    onTestFinished(() => void Object.assign(env, { [name]: binding }));
  }
  const headers = { "CF-Connecting-IP": "203.0.113.5" };
  for (const each of [app, other])
    expect(await attempt("createGame", { ...each.as(), headers })).toBe("201");
  expect((await call("listGames", { ...app.as(), headers })).status).toBe(200);
  expect(counted).toEqual([
    `APP_ARRIVAL_LIMIT app ${app.appId}`,
    `APP_ARRIVAL_LIMIT app ${other.appId}`,
    `READ_LIMIT seat app ${app.appId}`,
  ]);
});
