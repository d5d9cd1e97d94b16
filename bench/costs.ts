/** Counts what Cloudflare would bill for games of several kinds, and prices it. */

import { createRequire } from "node:module";
import { serveFetch } from "../scripts/fetch-server.js";
import { noisyPicture } from "../scripts/noisy-picture.js";
import { fetchDeck, playBot, seededRandom } from "../src/client/bots/index.js";
import { createClient } from "../src/client/index.js";
import { createWebhookSecret } from "../src/client/webhooks.js";
import { HEARTBEAT } from "../src/protocol/streams.js";
import { times } from "./figures.js";
import { type OurTable, playGame, type Style } from "./game.js";
import { heardBy } from "./listener.js";
import { type Meter, readMeter, startMetered } from "./meter.js";
import { NAMES, WORDS } from "./moves.js";
import { createApp, setWebhooks, WEBHOOK_VARS } from "./receiver.js";

const GAMES = 4;
/** People take 6 s over a move, at default settings. The Worker's clock is sped up to match. */
const SPEED = 20;
const THINK_MS = 6000 / SPEED;
const heartbeatMs = (HEARTBEAT.seconds * 1000) / SPEED;

/** List prices in dollars, and the free plan's daily quotas. Duration and CPU can't be counted here. */
const METERS = {
  rows: { price: 1e-6, free: 100_000 },
  workerRequests: { price: 0.3e-6, free: 100_000 },
  objectRequests: { price: 0.15e-6, free: 100_000 },
  gigabyteSeconds: { price: 12.5e-6, free: 13_000 },
  workerMs: { price: 0.02e-6, free: Number.POSITIVE_INFINITY },
  // Kept for 7 days, at $0.20 a gigabyte-month. The free plan's 5 GB hold 7 days of games.
  storedBytes: { price: (0.2e-9 * 7) / 30, free: 5e9 / 7 },
};
const ASSUMED = { secondsAnEvent: 0.02, gigabytes: 0.125, workerMs: 1 };

function billOf(meter: Meter): Record<keyof typeof METERS, number> {
  const requests = meter.objectRequests + meter.alarmRuns;
  const seconds = (requests + meter.socketMessages) * ASSUMED.secondsAnEvent;
  return {
    rows: meter.rowsWritten,
    workerRequests: meter.workerRequests,
    objectRequests: requests + meter.socketMessages / 20,
    gigabyteSeconds: seconds * ASSUMED.gigabytes,
    workerMs: meter.workerRequests * ASSUMED.workerMs,
    storedBytes: meter.storedBytes,
  };
}

// Node 20 has none of its own.
globalThis.WebSocket = createRequire(import.meta.url)("ws");
// It checks no signature, since the Worker's clock runs far ahead of ours.
const receiver = await serveFetch(async (request) => {
  const { challenge } = (await request.json()).data;
  return Response.json({ challenge });
});
const webhook = { url: receiver.url, secret: createWebhookSecret() };

const people = (url: string, seed: number, style?: Style) =>
  playGame(url, seed, {
    thinkMs: THINK_MS,
    attendance: { heartbeatMs },
    settings: { lightningWindowMs: 2000 },
    ...style,
  });

async function uploadPictures(baseUrl: string, table: OurTable): Promise<void> {
  for (const index of WORDS.keys()) {
    const seat = createClient({ baseUrl }).game(table.gameId, table.tokens[index % NAMES.length]);
    const upload = { sculptureId: `s${index + 1}`, file: noisyPicture(200_000 + index) };
    await heardBy(table.listeners, async () => {
      const { imageUrl } = (await seat.uploadImage(upload)).sculpture;
      await times(NAMES.length, async () => (await fetch(imageUrl ?? "")).arrayBuffer());
    });
  }
}

async function againstBots(baseUrl: string, seed: number): Promise<void> {
  const client = createClient({ baseUrl });
  const seat = await client.createGame({ name: "Ada", settings: { diceSeed: `bench ${seed}` } });
  await seat.addBots({ count: 3 });
  await seat.startGame();
  const deck = await fetchDeck(client);
  await playBot(seat, { deck, random: seededRandom(seed), pauseMs: THINK_MS });
}

const KINDS: Record<string, (url: string, seed: number) => Promise<unknown>> = {
  "Four people, by REST": people,
  "By socket": (url, seed) => people(url, seed, { transport: "sockets" }),
  "By socket, all with awaySeconds: 30": (url, seed) =>
    people(url, seed, { transport: "sockets", attendance: { heartbeatMs, awaySeconds: 30 } }),
  "By socket, with 8 pictures of 200 kB": (url, seed) =>
    people(url, seed, { transport: "sockets", prepare: (table) => uploadPictures(url, table) }),
  "One person by socket, and three bots": againstBots,
  "By REST, with four webhooks": (url, seed) =>
    people(url, seed, { prepare: (table) => setWebhooks(url, table, { webhook }) }),
  // Each game has an app to itself, so that it shares no read of the account with another.
  "By REST, with an app's key and webhook": async (url, seed) =>
    people(url, seed, { appKey: await createApp(url, webhook) }),
};

/** An argument is a pattern, which picks the kinds to count. */
const kinds = Object.entries(KINDS).filter(([kind]) => kind.match(process.argv[2] ?? ""));
const lines = kinds.map(async ([kind, play]) => {
  const server = await startMetered({
    ...WEBHOOK_VARS,
    SPEED: `${SPEED}`,
    SPEED_FROM: `${Date.now()}`,
  });
  await times(GAMES, (index) => play(server.url, index + 1));
  const bill = billOf(await readMeter(server.url));
  await server.stop();
  const meters = Object.entries(METERS).map(([name, rates]) => {
    return { name, ...rates, used: bill[name as keyof typeof METERS] / GAMES };
  });
  const dollars = meters.reduce((sum, { used, price }) => sum + 1000 * used * price, 0);
  const free = Math.floor(Math.min(...meters.map(({ used, free }) => free / used)));
  const counts = meters.map(({ name, used }) => `${name} ${used.toFixed(used < 10 ? 2 : 0)}`);
  return `${kind}: $${dollars.toFixed(2)} for 1,000 games, ${free} a day free\n  ${counts.join(", ")}`;
});
console.log((await Promise.all(lines)).join("\n"));
await receiver.close();
