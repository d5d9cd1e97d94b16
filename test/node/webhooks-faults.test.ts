import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serveFetch } from "../../scripts/fetch-server";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { fetchDeck, playBot, seededRandom } from "../../src/client/bots";
import { never, secret, startReceiver, status, until } from "./receiver";
import { allEvents, lobby } from "./tables";

/** The built Worker, with a room whose calls never arrive, and webhooks that set no alarm of their own. */
const SILENT_ROOM = `
  import { GameRoom as Room, GameWebhooks as Webhooks } from "./index.js";
  export * from "./index.js";
  export { default } from "./index.js";
  const WEBHOOKS = { getByName: () => ({ notify: () => new Promise(() => {}) }) };
  export class GameRoom extends Room {
    constructor(ctx, env) { super(ctx, { ...env, WEBHOOKS }); }
  }
  export class GameWebhooks extends Webhooks {
    constructor(ctx, env) { super(ctx, env); ctx.storage.setAlarm = async () => {}; }
  }
`;

/** The built Worker, with a room that logs each time that it is constructed. */
const WAKING_ROOM = `
  import { GameRoom as Room } from "./index.js";
  export * from "./index.js";
  export { default } from "./index.js";
  export class GameRoom extends Room {
    constructor(...args) { super(...args); console.log("awake"); }
  }
`;

async function killableServer(onTestFinished, first = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), "barbarossa-"));
  const options = { dataDir, vars: { WEBHOOK_TARGETS: "any" }, onLog: () => {} };
  let server = await startServer({ ...options, ...first });
  onTestFinished(async () => {
    await server.stop();
    await rm(dataDir, { recursive: true });
  });
  return {
    client: createClient({ baseUrl: server.url }),
    async crash() {
      await server.kill();
      server = await startServer({ ...options, port: server.port });
    },
  };
}

// Each waits for the server's own timers, so they wait together.

test.concurrent("every event of a game arrives, in order, through kills and a receiver's faults", async ({
  onTestFinished,
}) => {
  const { client, crash } = await killableServer(onTestFinished);
  const { host, seats } = await lobby(client, { goal: 6 });
  const viewers = [host, ...seats];
  const receivers = [];
  for (const [index, viewer] of viewers.entries()) {
    // Each fault comes after the receiver has taken the delivery, so it then takes it twice.
    const faults = { 2: () => status(500), 4: () => Promise.reject(), 6: index === 1 && never };
    const receiver = await startReceiver(() => {
      const fault = faults[receiver.deliveries.length];
      return fault ? fault() : undefined;
    }, onTestFinished);
    await viewer.setWebhook({ ...receiver.hook, after: 0, filter: index === 3 ? "mine" : "all" });
    receivers.push(receiver);
  }

  const deck = await fetchDeck(client, "en");
  await host.startGame();
  await crash();
  // Chat keeps the deliveries coming until one hangs, which it still does at the next kill.
  while (receivers[1].deliveries.length < 6)
    await receivers[1].reaches((await host.sendMessage({ text: "Hello" })).game.version);
  const playing = seats.map((seat, seed) => playBot(seat, { deck, random: seededRandom(seed) }));
  await until(async () => (await host.getGame()).phase !== "sculpting");
  await crash();
  await Promise.all(playing);

  for (const [index, viewer] of viewers.entries()) {
    const events = await allEvents(viewer);
    const { deliveries, ...receiver } = receivers[index];
    await receiver.reaches(events.length);
    expect(receiver.events()).toEqual(events);
    const retries = deliveries.filter(({ id }, at) => id === deliveries[at - 1]?.id);
    expect(retries).not.toEqual([]);
    for (const retry of retries)
      expect(retry.events).toEqual(deliveries[deliveries.indexOf(retry) - 1].events);
  }
}, 120_000);

test.concurrent("a commit that the room never announced arrives after a kill, with no request", async ({
  onTestFinished,
}) => {
  const { client, crash } = await killableServer(onTestFinished, { main: SILENT_ROOM });
  const { host } = await lobby(client);
  const receiver = await startReceiver(() => {}, onTestFinished);
  const { deliveredThrough } = await host.setWebhook({ ...receiver.hook, after: 0 });
  await until(async () => (await host.getWebhook()).deliveredThrough > deliveredThrough);
  const { version } = (await host.startGame()).game;
  await crash();
  await receiver.reaches(version);
  expect(receiver.events()).toEqual(await allEvents(host));
});

test.concurrent("a receiver that never answers is given up on, and meanwhile the room sleeps", async ({
  onTestFinished,
}) => {
  const logged = [];
  const onLog = (line) => logged.push(line);
  const { client } = await killableServer(onTestFinished, { main: WAKING_ROOM, onLog });
  const { host, seats } = await lobby(client);
  const mute = await serveFetch(never);
  onTestFinished(mute.close);
  const refused = seats[0].setWebhook({ url: mute.url, secret }).catch(({ problem }) => problem);

  const receiver = await startReceiver(never, onTestFinished);
  await host.setWebhook({ ...receiver.hook, after: 0 });
  await until(() => receiver.deliveries.length === 2);
  expect(logged.filter((line) => line.includes("awake"))).toHaveLength(2);
  expect((await host.getWebhook()).lastFailure.kind).toBe("timed_out");
  expect(await refused).toMatchObject({
    code: "webhook_unverified",
    errors: [{ code: "timed_out" }],
  });
});
