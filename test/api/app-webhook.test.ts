/** An app's one webhook, and the alarms behind it. */

import { env, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/protocol/limits";
import { eventsOf, ok, playToEnd, startPlay } from "./api";
import { parseMessage } from "./contract";
import { inStorage, later, runRoomAlarm } from "./room";
import { inWebhooks, objectOf, postsTo, secret, statuses, until } from "./webhooks";

const DAY = 86_400;
const operator = { token: "o".repeat(32) };

beforeEach(() => {
  env.OPERATOR_SECRET = operator.token;
});
afterEach(() => {
  vi.useRealTimers();
});

const setHook = ({ key }, host = "receiver") =>
  ok("setAppWebhook", { token: key, body: { url: `https://${host}.test/204`, secret } });

async function newApp(host?) {
  const made = await ok("createApp", { ...operator, body: { name: "League" } });
  const app = { key: made.key, appId: made.id };
  await setHook(app, host);
  return app;
}

/** Seats each `[app, user]`. The first hosts, and a seat's `token` is its app's key. */
async function tableOf(...users) {
  const settings = { diceSeed: "barbarossa", lightningWindowMs: 0, seatRecovery: true };
  const seats = [];
  for (const [{ key }, name] of users) {
    const token = `${key}.${name}`;
    const { game, playerId } = await (seats[0]
      ? ok("joinGame", { gameId: seats[0].gameId, token, body: { name } })
      : ok("createGame", { token, body: { name, settings, label: "Table 1" } }));
    seats.push({ gameId: game.id, token, playerId });
  }
  return { gameId: seats[0].gameId, seats };
}

const say = async ({ seats }, text = "Hi") =>
  (await ok("sendMessage", { ...seats[0], body: { text } })).game.version;
const postsAt = (table, host = "receiver") =>
  postsTo(table).filter(({ url }) => url.includes(host));
const heard = (table, host?) =>
  [...new Map(postsAt(table, host).map((post) => [post.id, post])).values()].flatMap(
    ({ events }) => events ?? [],
  );
const reaches = (table, seq, host?) => until(() => heard(table, host).at(-1)?.seq >= seq);
const deletions = (table) => postsTo(table).filter(({ type }) => type === "app.game.deleted");
const streamOf = (table) =>
  inWebhooks(table, ({ kv }) => [...kv.list({ prefix: "webhook " })][0]?.[1]);
const untilStream = (table, check) => until(async () => check((await streamOf(table)) ?? {}));
const alarmOf = (stub) => runInDurableObject(stub, (_, { storage }) => storage.getAlarm());
const accountOf = ({ appId }) => env.APPS.getByName(appId);
const listOf = async ({ key }) => (await ok("listAppGames", { token: key })).items;
const kill = (stub) => runInDurableObject(stub, (_, ctx) => ctx.abort("killed")).catch(() => {});

async function settled(app) {
  const table = await tableOf([app, "Ada"]);
  await untilStream(table, ({ deliveredThrough }) => deliveredThrough > 0);
  await until(async () => (await alarmOf(accountOf(app))) > Date.now() + 60_000);
  return table;
}

/** Stops the clock at an object's alarm, as on Cloudflare, and rings it. */
async function ring(stub) {
  vi.setSystemTime(Math.max(await alarmOf(stub), Date.now()));
  await runDurableObjectAlarm(stub);
}

async function expectEvents(table, host?) {
  const events = await eventsOf({ gameId: table.gameId });
  await reaches(table, events.length, host);
  expect(heard(table, host).slice(0, events.length)).toEqual(events);
}

async function expectDeleted(table) {
  await until(() => deletions(table).length > 0);
  await until(() => inWebhooks(table, ({ kv }) => [...kv.list()].length === 0));
  expect(await alarmOf(objectOf(table))).toBeNull();
  expect(new Set(deletions(table).map(({ id }) => id)).size).toBe(1);
  const { data } = parseMessage("AppDeletion", deletions(table)[0].body);
  expect(data).toEqual({ gameId: table.gameId, label: "Table 1" });
}

test("two apps at one table each get a spectator's events, and only their own seats", async () => {
  const [one, two] = [await newApp("one"), await newApp("two")];
  const table = await startPlay(await tableOf([one, "Ada"], [two, "Bo"], [one, "Cy"]));
  const version = await say(table);
  for (const [host, label, users] of [
    ["one", "Table 1", ["Ada", "Cy"]],
    ["two", null, ["Bo"]],
  ]) {
    await reaches(table, version, host);
    await expectEvents(table, host);
    const posts = postsAt(table, host);
    expect(posts.at(-1)).toMatchObject({ label, seats: users.map((user) => ({ user })) });
    const own = posts.at(-1).seats.map(({ playerId }) => playerId);
    for (const word of Object.values(table.words)) {
      const isOwn = own.some((playerId) => word.endsWith(playerId));
      expect(posts.some(({ body }) => body.includes(word))).toBe(isOwn);
    }
    for (const { events, game, seats } of posts) {
      expect(JSON.stringify([events, game])).not.toContain("anchor of");
      for (const seat of seats)
        for (const [, playerId] of JSON.stringify(seat).matchAll(/anchor of (\w+)/g))
          expect(playerId).toBe(seat.playerId);
    }
  }
  await reaches(table, (await playToEnd(table)).answer.game.version, "one");
  for (const { body } of postsTo(table)) parseMessage("AppDelivery", body);
});

test("a seat that leaves is in the post that says so, and one that others recover is in none", async () => {
  const [app, other] = [await newApp(), await newApp("other")];
  const table = await tableOf([other, "Ada"], [app, "Bo"], [app, "Cy"], [other, "Di"]);
  const [host, bo, cy, di] = table.seats;
  const users = () =>
    postsAt(table)
      .at(-1)
      .seats.map(({ user }) => user);
  await reaches(table, (await ok("removePlayer", cy)).game.version);
  expect(users()).toEqual(["Bo", "Cy"]);
  await reaches(table, await say(table));
  expect(users()).toEqual(["Bo"]);
  later(3600);
  for (const seat of [host, di]) await ok("recoverSeat", { ...seat, playerId: bo.playerId });
  await reaches(table, await say(table));
  expect(users()).toEqual([]);
});

test("a 410 stops only that game, and setting the webhook resumes it in posts that fit", async () => {
  const app = await newApp();
  const [stopped, going] = [await settled(app), await settled(app)];
  statuses.set(stopped.gameId, 410);
  await say(stopped);
  await untilStream(stopped, ({ status }) => status === "disabled");
  const count = postsTo(stopped).length;
  let version = 0;
  for (let sent = 0; sent < 90; sent++) version = await say(stopped, "粘".repeat(450));
  await reaches(going, await say(going));
  expect(postsTo(stopped)).toHaveLength(count);

  statuses.delete(stopped.gameId);
  await setHook(app);
  await reaches(stopped, version);
  await expectEvents(stopped);
  const posts = postsTo(stopped);
  expect(posts[count].body).toContain(JSON.stringify(posts[count - 1].events));
  expect(posts[count].id).toBe(posts[count - 1].id);
  expect(Math.max(...posts.map(({ bytes }) => bytes))).toBeLessThan(LIMITS.webhookPostBytes);
});

test("a delivery keeps its id through kills until it is given up, and is then resumed", async () => {
  const app = await newApp();
  const table = await settled(app);
  const before = postsTo(table).length;
  later(3600);
  statuses.set(table.gameId, 500);
  await say(table);
  for (let tries = 1; ; tries++) {
    await untilStream(table, ({ failures }) => failures >= tries);
    if ((await streamOf(table)).status === "disabled") break;
    const { retryAt } = await streamOf(table);
    if (tries === 2) await say(table);
    if (tries % 4 === 0) await kill(objectOf(table));
    expect(await alarmOf(objectOf(table))).toBeLessThanOrEqual(retryAt);
    vi.setSystemTime(retryAt);
    await runDurableObjectAlarm(objectOf(table));
  }
  const tried = postsTo(table).slice(before);
  expect(new Set(tried.map(({ id, events }) => JSON.stringify([id, events]))).size).toBe(1);
  statuses.delete(table.gameId);
  await setHook(app);
  await runDurableObjectAlarm(accountOf(app));
  await expectEvents(table);
});

test("a post that a crash left no trace of is repeated with its id and its events", async () => {
  const table = await settled(await newApp());
  const stored = await inWebhooks(table, ({ kv }) => [...kv.list({ prefix: "webhook " })][0]);
  await reaches(table, await say(table));
  const cut = postsTo(table).at(-1);
  const version = await say(table);
  await untilStream(table, ({ deliveredThrough }) => deliveredThrough === version);
  await inWebhooks(table, async (storage) => {
    storage.kv.put(...stored);
    await storage.sync();
  });
  const count = postsTo(table).length;
  await kill(objectOf(table));
  await runDurableObjectAlarm(objectOf(table));
  await until(() => postsTo(table).length > count);
  expect(postsTo(table)[count]).toMatchObject({ id: cut.id, events: cut.events });
});

test("the alarms of a quiet game end, though each finds its object asleep", async () => {
  const table = await settled(await newApp());
  later(600);
  await reaches(table, await say(table));
  for (const stubOf of [() => env.GAMES.getByName(table.gameId), () => objectOf(table)]) {
    for (let rings = 0; ; rings++) {
      const wait = (await alarmOf(stubOf())) - Date.now();
      if (wait > 3_600_000) break;
      expect(rings).toBeLessThan(5);
      if (wait >= 10_000) await kill(stubOf());
      await ring(stubOf());
      // The calls that an alarm starts are made after a short timer.
      await runInDurableObject(stubOf(), () => scheduler.wait(200));
    }
  }
});

test("a replaced key stops the posts, and the next webhook goes on from there", async () => {
  const app = await newApp();
  const table = await settled(app);
  await reaches(table, await say(table));
  const count = postsTo(table).length;
  const { key } = await ok("replaceAppKey", { ...operator, appId: app.appId });
  later(60);
  table.seats[0].token = `${key}.Ada`;
  await say(table);
  await untilStream(table, ({ status }) => status !== "active");
  await ok("joinGame", { gameId: table.gameId, token: `${key}.Bo`, body: { name: "Bo" } });
  expect(postsTo(table)).toHaveLength(count);
  await setHook({ key });
  await runDurableObjectAlarm(accountOf(app));
  await expectEvents(table);
});

test("a removed app is posted nothing more, and nothing of it outlasts the game", async () => {
  const app = await newApp();
  const table = await settled(app);
  const count = postsTo(table).length;
  await ok("removeApp", { ...operator, appId: app.appId });
  later(60);
  await ok("joinGame", { gameId: table.gameId, body: { name: "Bo" } });
  await untilStream(table, ({ status }) => status !== "active");
  await ok("deleteGame", { ...operator, gameId: table.gameId });
  await until(() => inWebhooks(table, ({ kv }) => [...kv.list()].length === 0));
  expect(postsTo(table)).toHaveLength(count);
  expect(await alarmOf(accountOf(app))).toBeNull();
});

test("a deletion is posted until it is taken", async () => {
  const app = await newApp();
  const table = await settled(app);
  later(600);
  statuses.set(table.gameId, 500);
  await ok("deleteGame", table.seats[0]);
  await untilStream(table, ({ failures }) => failures === 1);
  statuses.delete(table.gameId);
  await kill(objectOf(table));
  await ring(objectOf(table));
  await expectDeleted(table);
  expect(deletions(table)).toHaveLength(2);
  expect(await listOf(app)).toEqual([]);
});

test("a game that is deleted before its stream starts is posted as deleted", async () => {
  const app = await newApp();
  // The app's alarm is then an hour off.
  later(3600);
  const table = await tableOf([app, "Ada"]);
  await ok("deleteGame", table.seats[0]);
  await expectDeleted(table);
  await until(async () => (await listOf(app)).length === 0);
});

test("a deletion that both the room and the app come upon has one id", async () => {
  const app = await newApp();
  const table = await settled(app);
  later(3600);
  await setHook(app);
  await ok("deleteGame", table.seats[0]);
  await until(async () => (await listOf(app)).length === 0);
  await expectDeleted(table);
});

test("expiry is posted as a deletion", async () => {
  const table = await settled(await newApp());
  later(30 * DAY);
  await runRoomAlarm(table);
  await expectDeleted(table);
});

test("the daily checks keep a game that is there, and find one whose room's calls were lost", async () => {
  const app = await newApp();
  const [kept, lost] = [await settled(app), await settled(app)];
  await inStorage(lost, (storage) => storage.deleteAll());
  await kill(env.GAMES.getByName(lost.gameId));
  later(DAY / 2);
  await say(kept);
  later(DAY / 2 + 60);
  for (const stub of [objectOf(kept), objectOf(lost), accountOf(app)]) await ring(stub);
  await expectDeleted(lost);
  expect(deletions(kept)).toEqual([]);
  expect(await listOf(app)).toMatchObject([{ id: kept.gameId }]);
  expect(await alarmOf(accountOf(app))).toBe(Date.now() + DAY * 1000);
});
