import { createExecutionContext, env } from "cloudflare:test";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import worker from "../../src";
import { LIMITS } from "../../src/protocol/limits";
import { attempt, call, inPlay, lobby, ORIGIN, ok, outcomeOf, playToEnd, watch } from "./api";
import { configure } from "./streams";

const THROTTLED = "429 rate_limited";
const NOWHERE = "0000000000";
const from = (address) => ({ headers: { "CF-Connecting-IP": address } });

beforeEach(() => void vi.spyOn(console, "info").mockImplementation(() => {}));
afterEach(() => void vi.restoreAllMocks());

/**
 * Spends the whole allowance that `use` draws on, and returns what `look` then sees. The local
 * limiter forgets all at its window's edge, so this starts again if one was crossed.
 */
async function onceSpent(name, use, look) {
  const limiter = env[name];
  const keys = [];
  env[name] = { limit: (asked) => keys.push(asked) && limiter.limit(asked) };
  await use().finally(() => Object.assign(env, { [name]: limiter }));
  expect(keys).toHaveLength(1);
  const windowNow = () => Math.floor(Date.now() / (/WRITE|READ/.test(name) ? 10_000 : 60_000));
  for (;;) {
    const began = windowNow();
    while ((await limiter.limit(keys[0])).success);
    const seen = await look();
    if (windowNow() === began) return seen;
  }
}

function expectThrottled(response, seconds = 60) {
  expect(outcomeOf(response)).toBe(THROTTLED);
  expect(Number(response.headers.get("Retry-After"))).toBe(seconds);
}

test.each([
  [LIMITS.bodyDepth, "invalid_type"],
  [LIMITS.bodyDepth + 1, "too_deep"],
  [30_000, "too_deep"],
])("a body nested %i deep is refused as %s", async (depth, code) => {
  const raw = `{"name":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  const { status, body } = await call("createGame", { raw });
  expect([status, body.errors[0].code]).toEqual([400, code]);
});

test("an edit past the limit is refused, and the game can still start", async () => {
  const [host] = (await lobby()).seats;
  const edit = { ...host, body: { goal: 9 } };
  for (let n = 0; n < LIMITS.edits; n++) await ok("updateSettings", edit);
  expect(await attempt("updateSettings", edit)).toBe("409 edit_limit_reached");
  expect((await ok("startGame", host)).game.phase).toBe("sculpting");
});

describe("rate limits", () => {
  const create = (address) => call("createGame", { ...from(address), body: {} });
  const join = (address, gameId) =>
    call("joinGame", { gameId, ...from(address), body: { name: crypto.randomUUID() } });

  test.each([
    ["192.0.2.1", "192.0.2.1", "192.0.2.2"],
    ["2001:db8:1:2::1", "2001:db8:1:2:a:b:c:d", "2001:db8:1:3::1"],
    ["2001:db8::1", "2001:db8::a:b:c:d", "2001:db8::1:a:b:c:d"],
    ["2001:db8:0:a::1", "2001:0DB8:0000:000A::2", "2001:db8:0:b::1"],
    ["2001:db8:0:c::1.2.3.4", "2001:db8:0:c::5.6.7.8", "2001:db8:0:d::1.2.3.4"],
    ["::ffff:192.0.2.20", "192.0.2.20", "::ffff:192.0.2.21"],
    ["::ffff:c000:216", "192.0.2.22", "::ffff:c000:217"],
    ["fe80::1%eth0", "fe80::2", "fe80:0:0:1::1%eth0"],
    ["no:address", "no:address", "nor:this"],
  ])("creating from %s counts against %s, but not %s", async (address, same, other) => {
    const { gameId } = await lobby(1);
    const [again, elsewhere, joined] = await onceSpent(
      "ARRIVAL_LIMIT",
      () => create(address),
      async () => [await create(same), await create(other), await join(same, gameId)],
    );
    expectThrottled(again);
    expect([elsewhere.status, joined.status]).toEqual([201, 201]);
  });

  test("joining is limited per address", async () => {
    const { gameId } = await lobby(1);
    const joinFrom = (address) => () => join(address, gameId);
    expectThrottled(await onceSpent("ARRIVAL_LIMIT", joinFrom("192.0.2.3"), joinFrom("192.0.2.3")));
    expect((await join("192.0.2.4", gameId)).status).toBe(201);
  });

  test("decks are limited per address, before their bodies are read", async () => {
    const [host] = (await lobby(1)).seats;
    const send = (address) => () => call("setDeck", { ...host, raw: "not JSON", ...from(address) });
    expectThrottled(await onceSpent("DECK_LIMIT", send("192.0.2.36"), send("192.0.2.36")));
    expect((await send("192.0.2.37")()).status).toBe(400);
  });

  test("writes are limited per seat, which can still read", async () => {
    const [host, guest] = (await lobby()).seats;
    const write = (seat) => call("updateSettings", { ...seat, body: { goal: 9 } });
    const [own, others, read] = await onceSpent(
      "WRITE_LIMIT",
      () => write(host),
      async () => [await write(host), await write(guest), await call("getGame", host)],
    );
    expectThrottled(own, 10);
    expect([others, read].map(outcomeOf)).toEqual(["403 not_host", "200"]);
  });

  test("reads are limited per address, and its spectators can't use up its seats'", async () => {
    const { gameId, seats } = await lobby(1);
    const read = (viewer, address) => call("getGame", { ...viewer, ...from(address) });
    const [own, ...others] = await onceSpent(
      "READ_LIMIT",
      () => read({ gameId }, "192.0.2.8"),
      async () => [
        await read({ gameId }, "192.0.2.8"),
        await read(seats[0], "192.0.2.8"),
        await read({ gameId }, "192.0.2.9"),
      ],
    );
    expectThrottled(own, 10);
    expect(others.map(outcomeOf)).toEqual(["200", "200"]);
  });

  test("wrong game ids that reached other isolates count too", async () => {
    const guess = () => call("getGame", { gameId: NOWHERE, ...from("192.0.2.5") });
    await onceSpent("UNKNOWN_GAME_LIMIT", guess, guess);
    expectThrottled(await guess());
  });

  test("a class of 40 on one address, each mistyping twice, is never throttled", async () => {
    const pupils = Array.from({ length: 40 }, async () => {
      const created = await create("192.0.2.7");
      const outcomes = [outcomeOf(created)];
      for (const gameId of [NOWHERE, NOWHERE, created.body.game?.id]) {
        outcomes.push(outcomeOf(await join("192.0.2.7", gameId)));
      }
      return outcomes.join();
    });
    expect(new Set(await Promise.all(pupils))).toEqual(
      new Set(["201,404 game_not_found,404 game_not_found,201"]),
    );
  });
});

describe("CREATE_SECRET", () => {
  const REFUSED = "403 create_secret_required";
  const showing = (secret) => ({ headers: { "Create-Secret": secret } });

  test("guards creating, but not joining", async () => {
    configure("CREATE_SECRET", "sesame");
    expect(await attempt("createGame", {})).toBe(REFUSED);
    expect(await attempt("createGame", showing("barley"))).toBe(REFUSED);
    const { game } = await ok("createGame", showing("sesame"));
    expect(await attempt("joinGame", { gameId: game.id, body: { name: "Bo" } })).toBe("201");
  });

  test("guards only the first call for a rematch", async () => {
    const table = await inPlay(3, { goal: 1 });
    await playToEnd(table);
    const [first, second] = table.seats;
    configure("CREATE_SECRET", "sesame");
    const { version } = await watch(table);
    expect(await attempt("rematch", first)).toBe(REFUSED);
    expect((await watch(table)).version).toBe(version);
    const { game } = await ok("rematch", { ...first, ...showing("sesame") });
    expect((await ok("rematch", second)).game.id).toBe(game.id);
  });
});

describe("an assistant's host, whose users share an address", () => {
  const address = "198.51.100.90";
  async function callTool(name, input) {
    const request = new Request(`${ORIGIN}/mcp`, {
      method: "POST",
      headers: {
        ...from(address).headers,
        "Content-Type": "application/json",
        Accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name, arguments: input },
      }),
    });
    return (await worker.fetch(request, env, createExecutionContext())).text();
  }
  const newGame = () => callTool("new_game", { name: "Cy" });
  const newSeat = async () => /seat: ([\w-]+)/.exec(await newGame())[1];

  test("has its reads counted by seat", async () => {
    const [one, other] = [await newSeat(), await newSeat()];
    const chat = (seat) => callTool("chat", { seat, text: "Hello" });
    const told = await onceSpent(
      "READ_LIMIT",
      () => chat(one),
      () => Promise.all([chat(one), chat(other)]),
    );
    expect(told.map((text) => text.includes("Too many calls"))).toEqual([true, false]);
  });

  test("has an allowance of its own for new games", async () => {
    const create = () => attempt("createGame", { ...from(address), body: {} });
    const [overMcp, overRest] = await onceSpent("MCP_LIMIT", newGame, () =>
      Promise.all([newGame(), create()]),
    );
    expect(overMcp).toContain("Too many calls");
    expect(overRest).toBe("201");
  });
});
