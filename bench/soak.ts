/** Bots play while the server is killed again and again. Nothing acknowledged may be lost. */

import { EventEmitter, once, setMaxListeners } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { logFault } from "../scripts/node-server.js";
import { startServer } from "../src/cli/server.js";
import { fetchDeck, seededRandom } from "../src/client/bots/index.js";
import { createClient, type GameEvent } from "../src/client/index.js";
import { createApp, startReceiver, WEBHOOK_VARS } from "./receiver.js";
import { auditGame, type PlayedGame, playGame } from "./soak-game.js";

/** A game takes well over this many, so that kills spread over them all fall during play. */
const WRITES_PER_GAME = 80;

function count(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("Give a number from 1 to 9999.");
  return Number(text);
}

const { games, kills } = new Command("npm run soak --")
  .option("--games <n>", "games played at once", count, 200)
  .option("--kills <n>", "times that the server is killed", count, 20)
  .parse()
  .opts<{ games: number; kills: number }>();

// Node 20 has none of its own.
globalThis.WebSocket = createRequire(import.meta.url)("ws");

const startedAt = Date.now();
const limitMs = (120 + 4 * games + 10 * kills) * 1000;
const signal = AbortSignal.timeout(limitMs);
setMaxListeners(0, signal);

const dataDir = await mkdtemp(join(tmpdir(), "barbarossa-soak-"));
const options = { dataDir, onLog: logFault, isUnlimited: true, vars: WEBHOOK_VARS };
let server = await startServer(options);
const { port } = server;

const tally = {
  writes: 0,
  replays: 0,
  events: 0,
  sound: 0,
  kills: 0,
  playing: games,
  posts: 0,
  repeats: 0,
  returns: 0,
};
let fewestPlaying = games;
const faults: string[] = [];
const progress = new EventEmitter();

const client = createClient({
  baseUrl: server.url,
  retryForMs: limitMs,
  async fetch(url, init) {
    const response = await fetch(url, init);
    if (response.headers.has("Idempotent-Replayed")) tally.replays++;
    return response;
  },
});

const socketClient = createClient({ baseUrl: server.url, retryForMs: limitMs });

const delivered = new Map<string, GameEvent[]>();
const seenIds = new Set<string>();
const failedIds = new Set<string>();
const luck = seededRandom(1);

/** Now and then it fails a delivery once, before or after taking it. It skips an id that it has taken. */
const receiver = await startReceiver(({ id, gameId, events }) => {
  tally.posts++;
  const lot = failedIds.has(id) ? 1 : luck();
  if (lot < 0.1) failedIds.add(id);
  if (lot < 0.05) return new Response(null, { status: 500 });
  if (seenIds.has(id)) tally.repeats++;
  else delivered.set(gameId, [...(delivered.get(gameId) ?? []), ...events]);
  seenIds.add(id);
  if (lot < 0.1) throw new Error("The connection is cut");
});

function onWrite(): void {
  tally.writes++;
  progress.emit("step");
}

/** Paced by writes, not by time, so that each kill finds the server busy on any machine. */
async function killRepeatedly(): Promise<void> {
  while (tally.kills < kills) {
    const due = ((tally.kills + 1) * games * WRITES_PER_GAME) / kills;
    do await once(progress, "step");
    while (tally.writes < due && tally.playing > 0);
    if (tally.playing === 0) throw new Error(`The games ended after only ${tally.kills} kills`);
    fewestPlaying = tally.playing;
    await server.kill();
    tally.kills++;
    server = await startServer({ ...options, port });
    if (tally.playing === 0) setImmediate(() => progress.emit("step"));
  }
}

async function soak(): Promise<void> {
  const table = {
    client,
    socketClient,
    webhook: receiver.webhook,
    appKey: await createApp(server.url, receiver.appWebhook),
    delivered,
    deck: await fetchDeck(client, "en"),
    signal,
    onWrite,
    onReturn: () => void tally.returns++,
  };
  const played: PlayedGame[] = [];
  const play = async (number: number): Promise<void> => {
    try {
      played.push(await playGame(table, number));
    } catch (error) {
      faults.push(`Game number ${number} did not finish: ${error}`);
    }
    tally.playing--;
    progress.emit("step");
  };
  await Promise.all([killRepeatedly(), ...Array.from({ length: games }, (_, at) => play(at))]);

  // The audit reads what is on disk, not what a room remembers.
  await server.kill();
  server = await startServer({ ...options, port });
  for (const game of played) {
    try {
      tally.events += await auditGame(game, table);
      tally.sound++;
    } catch (error) {
      faults.push(`Game ${game.host.gameId}: ${error}`);
    }
  }
}

const overdue = once(signal, "abort").then(() => {
  throw new Error(`The soak took over ${limitMs / 1000} s`);
});
await Promise.race([soak(), overdue]).catch((error) => faults.push(String(error)));
await server.stop();

for (const fault of faults) console.error(fault);
if (faults.length > 0) console.error(`The games are kept in ${dataDir}`);
else await rm(dataDir, { recursive: true });
const seconds = Math.round((Date.now() - startedAt) / 1000);
console.log(
  `${tally.sound} of ${games} games finished and verified, ${tally.kills} kills with at least ${fewestPlaying} games in play, ${tally.writes} acknowledged actions, ${tally.replays} REST answers replayed, ${tally.posts} webhook posts with ${tally.repeats} repeats, ${tally.returns} seats away and back, ${tally.events} events, ${faults.length} faults, ${seconds} s`,
);
// After a fault, clients may still be retrying.
process.exit(faults.length > 0 ? 1 : 0);
