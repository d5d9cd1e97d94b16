/** A folder that release 1.1 wrote. It holds no clock, and these tests must pass however old it is. */

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveFetch } from "../../scripts/fetch-server";
import { postingTo } from "../../scripts/selfhost/posting-to";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { receiveWebhook } from "../../src/client/webhooks";
import { data } from "./command";
import { until } from "./receiver";

const FIXTURE = "test/fixtures/folder-1.1.0";
const { capturedAt, playing, hook, lobby } = JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8"));

async function serveCopy(name, options, part = "") {
  const dataDir = join(data, name);
  cpSync(join(FIXTURE, part), join(dataDir, part), { recursive: true });
  const log = [];
  const server = await startServer({ dataDir, onLog: (line) => log.push(line), ...options });
  onTestFinished(server.stop);
  return { client: createClient({ baseUrl: server.url }), log };
}

test("its game plays on, its webhook delivers, and its lobby is listed again", async () => {
  const deliveries = [];
  const receiver = await serveFetch((request) =>
    receiveWebhook(request, hook.secret, (delivery) => deliveries.push(delivery)),
  );
  onTestFinished(receiver.close);
  const vars = { WEBHOOK_TARGETS: "any", RETENTION_SECONDS: "1" };
  const { client, log } = await serveCopy("whole", { vars, main: postingTo(receiver.url) });
  expect(log[0]).toContain("doesn't say when it was last served. No game expires before");

  const seats = playing.tokens.map((token) => client.game(playing.gameId, token));
  const game = await seats[0].getGame();
  expect(game).toMatchObject({ phase: "playing", version: playing.version });
  expect(game.players.map(({ name }) => name).sort()).toEqual(["Ada", "Bo", "小琪"]);
  expect(await seats[0].getWebhook()).toMatchObject({
    url: hook.url,
    status: "active",
    deliveredThrough: playing.version,
  });

  const mover = seats[Number(game.waiting.playerIds[0].slice(1)) - 1];
  const { events } = await mover.rollDie();
  const delivered = () => deliveries.flatMap((delivery) => delivery.events.map(({ seq }) => seq));
  await until(() => delivered().includes(events.at(-1).seq));
  expect(delivered()[0]).toBe(playing.version + 1);
  expect(deliveries[0]).toMatchObject({ gameId: playing.gameId, metadata: { chat: 7 } });

  await client.joinGame(lobby.gameId, { name: "Eve" });
  await expect
    .poll(async () => (await client.listGames()).items, { timeout: 30_000 })
    .toMatchObject([{ id: lobby.gameId, hostName: "Di", playerCount: 2 }]);
});

test("it takes an app, whose user joins its lobby", async () => {
  const OPERATOR_SECRET = "s".repeat(32);
  const { client } = await serveCopy("app", { vars: { OPERATOR_SECRET } });
  const app = client.app((await client.operator(OPERATOR_SECRET).createApp({ name: "Club" })).key);
  await app.as("eve").joinGame(lobby.gameId, { name: "Eve" });
  expect((await app.listAppGames()).items).toMatchObject([{ id: lobby.gameId, users: ["eve"] }]);
});

test("its directory is read, while the entry's lease lasts", async () => {
  const main = `
    export * from "./index.js";
    export { default } from "./index.js";
    Date.now = () => ${Date.parse(capturedAt)};`;
  // Without the lobby's room, the entry can only be the stored one.
  const { client } = await serveCopy("directory", { main }, "-GameDirectory");
  const { items } = await client.listGames();
  expect(items).toMatchObject([{ id: lobby.gameId, hostName: "Di", playerCount: 1 }]);
});
