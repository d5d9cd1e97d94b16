import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { startServer } from "../../src/cli/server";
import { createClient, isProblem } from "../../src/client";
import { fetchDeck, playBot, seededRandom } from "../../src/client/bots";
import { flakyProxy } from "./flaky-proxy";
import { allEvents, followToEnd, lobby } from "./tables";

// Node 20 has no WebSocket of its own.
vi.stubGlobal("WebSocket", WebSocket);

let server = null;
beforeAll(async () => {
  server = await startServer({ vars: { STREAM_SECONDS: "2" } });
});
afterAll(() => server.stop());

async function proxied(options) {
  const proxy = await flakyProxy(server.url, options);
  onTestFinished(proxy.stop);
  return proxy;
}

test("a game is finished, each action once, while responses drop and streams are cut", async () => {
  const proxy = await proxied({ random: seededRandom(1) });
  const acknowledged = [];
  let replays = 0;
  async function noting(url, init) {
    const response = await fetch(url, init);
    if (!init.body || !response.ok) return response;
    if (response.headers.has("Idempotent-Replayed")) replays++;
    acknowledged.push(...(await response.clone().json()).events.map(({ seq }) => seq));
    return response;
  }
  const client = createClient({ baseUrl: proxy.url, fetch: noting });
  const { host, seats } = await lobby(client, { goal: 12 });
  const deck = await fetchDeck(client);
  await host.startGame();

  const [bySocket, bySse] = await Promise.all([
    followToEnd(seats[0], { transport: "socket" }),
    followToEnd(seats[0], { transport: "sse" }),
    ...seats.map((seat, index) => playBot(seat, { deck, random: seededRandom(index) })),
  ]);

  const events = await allEvents(seats[0]);
  // An action applied twice would leave events that no answer accounts for.
  expect(acknowledged.sort((a, b) => a - b)).toEqual(events.map(({ seq }) => seq));
  for (const updates of [bySocket, bySse]) {
    expect(updates.flatMap((update) => update.events)).toEqual(events);
    const versions = updates.map(({ game }) => game.version);
    expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
  }
  expect(Math.min(replays, proxy.lost.responses, proxy.lost.streams)).toBeGreaterThan(0);
});

test("Retry-After is waited out, and the retry has the same key", async () => {
  const attempts = [];
  const proxy = await proxied({
    intercept({ headers }, response) {
      attempts.push({ key: headers["idempotency-key"], at: Date.now() });
      return attempts.length === 1 && response.writeHead(503, { "Retry-After": "1" }).end();
    },
  });
  await createClient({ baseUrl: proxy.url }).createGame();
  expect(attempts.map(({ key }) => key)).toEqual([attempts[0].key, attempts[0].key]);
  expect(attempts[1].at - attempts[0].at).toBeGreaterThanOrEqual(1000);
});

test("a refusal is a typed problem, and is not retried", async () => {
  const counted = vi.fn(fetch);
  const host = await createClient({ baseUrl: server.url, fetch: counted }).createGame();
  const error = await host.startGame().catch((refusal) => refusal);
  expect(isProblem(error, "too_few_players")).toBe(true);
  expect(isProblem(error, "not_host")).toBe(false);
  expect(error.status).toBe(409);
  expect(counted).toHaveBeenCalledTimes(2);
});

test("a call gives up when its patience ends", async () => {
  const proxy = await proxied({ intercept: (_request, response) => response.writeHead(502).end() });
  const creating = createClient({ baseUrl: proxy.url, retryForMs: 200 }).createGame();
  await expect(creating).rejects.toMatchObject({ code: "unexpected_response", status: 502 });
});

test.each(["socket", "sse"])("following by %s ends for a removed player", async (transport) => {
  const { host, seats } = await lobby(createClient({ baseUrl: server.url }));
  const updates = seats[1].follow({ transport });
  await updates.next();
  await host.removePlayer({ playerId: seats[1].playerId });
  expect((await updates.next()).value.events[0].type).toBe("player_left");
  await expect(updates.next()).rejects.toMatchObject({ code: "seat_removed" });
});

test.each(["socket", "sse"])("following by %s ends quietly on abort", async (transport) => {
  const host = await createClient({ baseUrl: server.url }).createGame();
  const controller = new AbortController();
  const updates = host.follow({ transport, signal: controller.signal });
  await updates.next();
  const waiting = updates.next();
  controller.abort();
  expect((await waiting).done).toBe(true);
});
