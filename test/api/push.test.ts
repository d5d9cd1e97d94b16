/** The pushes that depend on time passing. test/node/push.test.ts has what a push holds. */

import { runDurableObjectAlarm } from "cloudflare:test";
import { afterEach, expect, test, vi } from "vitest";
import { lobby, ok, watch } from "./api";
import { later, runRoomAlarm } from "./room";
import { socket } from "./streams";
import { inWebhooks, objectOf, until } from "./webhooks";

const endpoints = [];
// Nothing connects: the Worker and its objects share this `fetch`.
vi.stubGlobal("fetch", async (url) => {
  endpoints.push(`${url}`);
  return new Response(null, { status: 201 });
});
afterEach(() => vi.useRealTimers());

const base64url = (bytes) => Buffer.from(bytes).toString("base64url");
const endpointOf = ({ gameId, playerId }) => `https://web.push.apple.com/${gameId}/${playerId}`;
const pushesTo = (seat) => endpoints.filter((url) => url === endpointOf(seat)).length;

async function subscribe(seat) {
  const curve = { name: "ECDH", namedCurve: "P-256" };
  const { publicKey } = await crypto.subtle.generateKey(curve, true, ["deriveBits"]);
  const keys = {
    p256dh: base64url(await crypto.subtle.exportKey("raw", publicKey)),
    auth: base64url(new Uint8Array(16)),
  };
  await ok("setPush", { ...seat, body: { subscription: { endpoint: endpointOf(seat), keys } } });
}

/** When each seat that had a stream is to be looked at again. */
const rechecks = (table) =>
  inWebhooks(table, ({ kv }) =>
    [...kv.list({ prefix: "webhook " })].flatMap(([, { recheckAt }]) => recheckAt ?? []),
  );

/** The clock is ahead of the real one, so alarms ring only when the test says. */
async function slowLobby() {
  const table = await lobby(3, { sculptSeconds: 3600 });
  later(3600);
  return table;
}

test("a seat that had a stream is called 90 seconds later, if that has fallen silent", async () => {
  const table = await slowLobby();
  const [ada, bo] = table.seats;
  for (const seat of [ada, bo]) {
    await socket(seat);
    await subscribe(seat);
  }
  await ok("startGame", ada);
  await until(async () => (await rechecks(table)).length === 2);
  expect(await rechecks(table)).toEqual([Date.now() + 90_000, Date.now() + 90_000]);
  expect([ada, bo].map(pushesTo)).toEqual([0, 0]);

  later(90);
  await socket(ada);
  await runDurableObjectAlarm(objectOf(table));
  await until(async () => (await rechecks(table)).length === 0);
  expect([ada, bo].map(pushesTo)).toEqual([0, 1]);
});

test("a seat that has gone away by then is not called", async () => {
  const table = await slowLobby();
  const [ada, bo] = table.seats;
  await socket({ ...bo, query: { awaySeconds: 5 } });
  await subscribe(bo);
  await ok("startGame", ada);
  await until(async () => (await rechecks(table)).length === 1);

  for (const seconds of [80, 10]) {
    later(seconds);
    await runRoomAlarm(table);
  }
  expect((await watch(table)).players[1].isAway).toBe(true);
  await runDurableObjectAlarm(objectOf(table));
  await until(async () => (await rechecks(table)).length === 0);
  expect(pushesTo(bo)).toBe(0);
});
