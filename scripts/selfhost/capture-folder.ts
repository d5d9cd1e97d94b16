/**
 * Stores a data folder as this release's `serve` writes it, for test/node/serve-released.test.ts to
 * open in later ones. It holds a game in play with a webhook, a listed lobby, and an app's game with
 * the app's webhook, a host's deck, clay, a push subscription and a report.
 */

import { createECDH, randomBytes } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../src/cli/server";
import { temporaryFolder } from "../../src/cli/temporary-folder";
import { createClient } from "../../src/client/index";
import { createWebhookSecret, receiveAppWebhook } from "../../src/client/webhooks";
import { serveFetch } from "../fetch-server";
import { postingTo } from "./posting-to";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const target = `test/fixtures/folder-${version}`;
const hook = { url: "https://receiver.test/hook", secret: createWebhookSecret() };

const dataDir = temporaryFolder().path;
let toldToApp = 0;
const receiver = await serveFetch(async (request) => {
  if (request.url.endsWith("/push")) return new Response(null, { status: 201 });
  // This acknowledges the seat's webhook too, as it does any type that isn't an app's.
  return receiveAppWebhook(request, hook.secret, {
    onUpdate: ({ game }) => {
      toldToApp = game.version;
    },
  });
});
const operatorSecret = "s".repeat(32);
const vars = { WEBHOOK_TARGETS: "any", OPERATOR_SECRET: operatorSecret };
const server = await startServer({ dataDir, vars, main: postingTo(receiver.url) });
const client = createClient({ baseUrl: server.url });

// With a clock, the game would time out as soon as a later release opened it.
const settings = { diceSeed: "clay", lightningWindowMs: 0, decisionSeconds: 0, sculptSeconds: 0 };
const ada = await client.createGame({ name: "Ada", settings });
const seats = [ada];
for (const name of ["Bo", "小琪"]) seats.push(await client.joinGame(ada.gameId, { name }));
await ada.setWebhook({ ...hook, metadata: { chat: 7 } });
await ada.startGame();
const words = "apple bridge castle anchor candle ladder teapot violin window".split(" ");
for (const [at, seat] of seats.entries()) {
  for (const word of words.slice(3 * at, 3 * at + 3))
    await seat.addSculpture({ word, description: "A lump" });
  await seat.finishSculpting();
}
const game = await ada.getGame();
while ((await ada.getWebhook()).deliveredThrough < game.version) await sleep(50);

const di = await client.createGame({ name: "Di", settings: { listed: true } });
while ((await client.listGames()).items.length === 0) await sleep(50);

const { key } = await client.operator(operatorSecret).createApp({ name: "Club" });
const app = client.app(key);
await app.setAppWebhook({ ...hook, url: "https://receiver.test/app" });
const host = await app.createGame({ label: "room-12", settings });
const eve = await app.as("eve").joinGame(host.gameId, { name: "Eve" });
for (const name of ["Fay", "Gus"]) await client.joinGame(host.gameId, { name });
await host.setDeck({ items: [...words, "kettle", "moon", "pearl"].map((word) => ({ word })) });
await host.startGame();
await eve.addSculpture({
  word: "moon",
  clay: { lumps: [{ form: "ball", at: [0, 0, 0], size: [1, 1, 1] }] },
});
await eve.reportPlayer({ playerId: "p2", reason: "Rude" });
const keys = {
  p256dh: createECDH("prime256v1").generateKeys("base64url"),
  auth: randomBytes(16).toString("base64url"),
};
await eve.setPush({ subscription: { endpoint: "https://receiver.test/push", keys } });
const appGame = await eve.getGame();
while (toldToApp < appGame.version) await sleep(50);
while ((await app.listAppGames()).items[0]?.phase !== "sculpting") await sleep(50);

const contents = {
  capturedAt: new Date(),
  playing: { gameId: ada.gameId, tokens: seats.map(({ token }) => token), version: game.version },
  hook,
  lobby: { gameId: di.gameId },
  operatorSecret,
  pushKey: (await client.getServer()).pushKey,
  app: { key, gameId: host.gameId, version: appGame.version, words: appGame.you?.words },
};
await server.stop();
await receiver.close();

// This fails if the release has been captured already: its fixture must never change.
writeFileSync(`${target}.json`, `${JSON.stringify(contents, null, 2)}\n`, { flag: "wx" });
cpSync(dataDir, target, { recursive: true, filter: (path) => !/(-shm|\.lock)$/.test(path) });
console.log(`Wrote ${target}.`);
