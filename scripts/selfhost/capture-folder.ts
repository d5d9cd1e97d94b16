/**
 * Stores a data folder as this release's `serve` writes it, for test/node/serve-released.test.ts to
 * open in later ones. It holds a game in play with a webhook, and a listed lobby.
 */

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../src/cli/server";
import { temporaryFolder } from "../../src/cli/temporary-folder";
import { createClient } from "../../src/client/index";
import { createWebhookSecret, receiveWebhook } from "../../src/client/webhooks";
import { serveFetch } from "../fetch-server";
import { postingTo } from "./posting-to";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const target = `test/fixtures/folder-${version}`;
const hook = { url: "https://receiver.test/hook", secret: createWebhookSecret() };

const dataDir = temporaryFolder().path;
const receiver = await serveFetch((request) => receiveWebhook(request, hook.secret, () => {}));
const vars = { WEBHOOK_TARGETS: "any" };
const server = await startServer({ dataDir, vars, main: postingTo(receiver.url) });
const client = createClient({ baseUrl: server.url });

// With a clock, the game would time out as soon as a later release opened it.
const settings = { diceSeed: "clay", lightningWindowMs: 0, decisionSeconds: 0 };
const ada = await client.createGame({ name: "Ada", settings });
const seats = [ada];
for (const name of ["Bo", "小琪"]) seats.push(await client.joinGame(ada.gameId, { name }));
await ada.setWebhook({ ...hook, metadata: { chat: 7 } });
await ada.startGame();
const words = "apple bridge castle anchor candle ladder teapot violin window".split(" ");
for (const seat of seats) {
  for (const word of words.splice(0, 3)) await seat.addSculpture({ word, description: "A lump" });
  await seat.finishSculpting();
}
const game = await ada.getGame();
while ((await ada.getWebhook()).deliveredThrough < game.version) await sleep(50);

const di = await client.createGame({ name: "Di", settings: { listed: true } });
while ((await client.listGames()).items.length === 0) await sleep(50);

const contents = {
  capturedAt: new Date(),
  playing: { gameId: ada.gameId, tokens: seats.map(({ token }) => token), version: game.version },
  hook,
  lobby: { gameId: di.gameId },
};
await server.stop();
await receiver.close();

// This fails if the release has been captured already: its fixture must never change.
writeFileSync(`${target}.json`, `${JSON.stringify(contents, null, 2)}\n`, { flag: "wx" });
cpSync(dataDir, target, { recursive: true, filter: (path) => !/(-shm|\.lock)$/.test(path) });
console.log(`Wrote ${target}.`);
