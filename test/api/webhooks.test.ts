/** What webhooks store. test/node has the deliveries, to a real receiver. */

import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { LIMITS } from "../../src/protocol/limits";
import { attempt, inPlay, lobby, ok, playToEnd } from "./api";
import { parseMessage } from "./contract";
import { alarmOf, inStorage, runRoomAlarm } from "./room";
import { edit, hook, inWebhooks, objectOf, postsTo, until, webhookOf } from "./webhooks";

const keysOf = (table) => inWebhooks(table, ({ kv }) => [...kv.list()].map(([key]) => key));
const countOf = async (table) =>
  (await keysOf(table)).filter((key) => key.startsWith("webhook ")).length;
const isErased = async (table) =>
  (await keysOf(table)).length === 0 && (await inWebhooks(table, (s) => s.getAlarm())) === null;
const cursorOf = (table) => inStorage(table, ({ kv }) => kv.get("webhooks"));

async function sweep(table) {
  await inWebhooks(table, ({ kv }) => kv.put("owner", { ...kv.get("owner"), sweepAt: 0 }));
  await runDurableObjectAlarm(objectOf(table));
}

test("every delivery of a game fits the spec, and is what listEvents gives that token", async () => {
  const table = await inPlay();
  const [seat] = table.seats;
  await hook(seat, 204, { narrate: "en", metadata: { chatId: 7 } });
  const { version } = (await playToEnd(table)).answer.game;
  await until(async () => (await webhookOf(seat)).deliveredThrough === version);
  const delivered = postsTo(table).flatMap(
    ({ body }) => parseMessage("WebhookDelivery", body).data.events,
  );
  expect(delivered).toEqual((await ok("listEvents", { ...seat, query: { narrate: "en" } })).events);
});

test("a game without webhooks stores nothing for them, and sets no alarm", async () => {
  const table = await lobby();
  expect(await attempt("getWebhook", table.seats[0])).toBe("404 webhook_not_found");
  const { game } = await ok("sendMessage", { ...table.seats[0], body: { text: "Hello" } });
  await runRoomAlarm(table);
  expect(await cursorOf(table)).toBeUndefined();
  expect(await alarmOf(table)).toBe(Date.parse(game.expiresAt));
  expect(await isErased(table)).toBe(true);
});

test("the room stops calling once no webhook is active, and starts again with the next", async () => {
  const table = await lobby();
  const [seat] = table.seats;
  const say = async () => (await ok("sendMessage", { ...seat, body: { text: "Hi" } })).game.version;
  await hook(seat, 410);
  await until(async () => (await webhookOf(seat)).status === "disabled");
  await say();
  await until(
    async () => (await runRoomAlarm(table)) && (await cursorOf(table)).toldThrough === null,
  );

  await hook(seat, 204);
  await until(async () => (await webhookOf(seat)).deliveredThrough > 0);
  const version = await say();
  await until(async () => (await webhookOf(seat)).deliveredThrough === version);
});

test("deleting a game erases its webhooks, even a disabled one", async () => {
  const table = await lobby();
  await hook(table.seats[0], 500);
  await hook(table.seats[1], 410);
  await until(async () => (await webhookOf(table.seats[1])).status === "disabled");
  await ok("deleteGame", table.seats[0]);
  await until(() => isErased(table));
});

test("the daily sweep erases them if the room's call was lost, and not before", async () => {
  const table = await lobby();
  await hook(table.seats[0], 410);
  await until(async () => (await webhookOf(table.seats[0])).status === "disabled");
  await sweep(table);
  expect(await countOf(table)).toBe(1);
  await runInDurableObject(objectOf(table), (webhooks) => {
    vi.spyOn(Object.getPrototypeOf(webhooks), "erase").mockImplementationOnce(() => {});
  });
  await ok("deleteGame", table.seats[0]);
  await until(() => runInDurableObject(objectOf(table), ({ erase }) => erase.mock.calls.length));
  expect(await countOf(table)).toBe(1);
  await sweep(table);
  expect(await isErased(table)).toBe(true);
});

test("seats that come and go leave a bounded number behind, and never push out a player's", async () => {
  const table = await lobby();
  const { gameId, seats } = table;
  await hook(seats[0], 410);
  for (let joins = 0; joins < LIMITS.webhooks + 3; joins++) {
    const { token, playerId } = await ok("joinGame", { gameId, body: { name: "Di" } });
    await hook({ gameId, token }, 500);
    await ok("removePlayer", { gameId, token, playerId });
  }
  await until(async () => (await countOf(table)) <= LIMITS.webhooks);
  expect(await attempt("getWebhook", seats[0])).toBe("200");
});

test("a webhook whose URL is no longer allowed is not posted to", async () => {
  const table = await lobby();
  const [seat] = table.seats;
  await hook(seat, 204, { after: undefined });
  await edit(table, { url: "http://receiver.test/204" });
  await ok("startGame", seat);
  expect(await until(async () => (await webhookOf(seat)).lastFailure?.kind)).toBe("not_allowed");
  expect(postsTo(table)).toEqual([]);
});
