import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decrypt } from "http_ece";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { serveFetch } from "../../scripts/fetch-server";
import { startServer } from "../../src/cli/server";
import { createClient, randomKey } from "../../src/client";
import { whyNotPushService } from "../../src/webhooks/targets";
import { status, until } from "./receiver";
import { lobby } from "./tables";

vi.stubGlobal("WebSocket", WebSocket);

const vars = { WEBHOOK_TARGETS: "any" };
let [server, client] = [];
beforeAll(async () => {
  server = await startServer({ vars, onLog() {} });
  client = createClient({ baseUrl: server.url });
});
afterAll(() => server?.stop());

/** A push service on loopback and the browser behind it, which decrypts what it gets. */
async function newPhone(answer = () => status(201)) {
  const privateKey = createECDH("prime256v1");
  const keys = {
    p256dh: privateKey.generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const pushes = [];
  const service = await serveFetch(async (request) => {
    const body = Buffer.from(await request.arrayBuffer());
    const text = decrypt(body, { version: "aes128gcm", privateKey, authSecret: keys.auth });
    pushes.push({ ...JSON.parse(text), headers: Object.fromEntries(request.headers) });
    return answer(pushes.length);
  });
  onTestFinished(service.close);
  return {
    pushes,
    origin: service.url,
    subscription: { endpoint: `${service.url}/phone`, keys },
    types: () => pushes.map(({ type }) => type),
    gets: (count) => until(() => pushes.length >= count),
  };
}

async function subscribed(seat, { answer, narrate } = {}) {
  const phone = await newPhone(answer);
  await seat.setPush({ subscription: phone.subscription, narrate });
  return phone;
}

async function sculpt(seats) {
  for (const seat of seats) {
    for (const word of ["kettle", "moon", "pearl"])
      await seat.addSculpture({ word, description: "A lump" });
    await seat.finishSculpting();
  }
}

/** The claims of a VAPID header, if the server's key signed them. */
function claimsOf(header, pushKey) {
  const [, head, claims, signature, k] = header.match(/^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/);
  const point = Buffer.from(k, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((n) => n.toString("base64url"));
  const key = createPublicKey({ key: { kty: "EC", crv: "P-256", x, y }, format: "jwk" });
  const signed = Buffer.from(`${head}.${claims}`);
  const bytes = Buffer.from(signature, "base64url");
  expect(k).toBe(pushKey);
  expect(verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, bytes)).toBe(true);
  return JSON.parse(Buffer.from(claims, "base64url"));
}

test("a seat is called when the table waits for it, at the end, and for a rematch", async () => {
  const { host, seats } = await lobby(client, { sculptSeconds: 3600 });
  const [ada, bo] = [await subscribed(seats[0]), await subscribed(seats[1], { narrate: "zh" })];
  await host.startGame();
  await Promise.all([ada.gets(1), bo.gets(1)]);
  const [{ headers, ...push }] = ada.pushes;
  const { gameId } = host;
  const spectator = client.game(gameId);
  expect(push).toEqual({
    type: "waiting",
    gameId,
    text: (await spectator.getGame({ narrate: "en" })).waiting.text,
    url: `${server.url}/?game=${gameId}`,
  });
  expect(bo.pushes[0].text).toBe((await spectator.getGame({ narrate: "zh" })).waiting.text);
  expect(headers).toMatchObject({ "content-encoding": "aes128gcm", topic: gameId });
  expect(Number(headers.ttl)).toBeGreaterThan(3000);
  expect(Number(headers.ttl)).toBeLessThanOrEqual(3600);
  const { aud, exp } = claimsOf(headers.authorization, (await client.getServer()).pushKey);
  expect(aud).toBe(ada.origin);
  expect(exp * 1000 - Date.now()).toBeLessThan(86_400_000);

  await seats[2].sendMessage({ text: "Nobody is called for this" });
  await host.endGame();
  await Promise.all([ada.gets(2), bo.gets(2)]);
  await seats[0].rematch();
  await bo.gets(3);
  expect(bo.types()).toEqual(["waiting", "finished", "rematch"]);
  expect(ada.types()).toEqual(["waiting", "finished"]);
});

test("a push tells no secret, and a short window or a watched decision has none", async () => {
  const { host, seats } = await lobby(client, { lightningWindowMs: 30_000 });
  await host.startGame();
  await sculpt(seats);
  const { waiting } = await host.getGame();
  const mover = seats.find(({ playerId }) => waiting.playerIds.includes(playerId));
  const [sculptor, watcher] = seats.filter((seat) => seat !== mover);
  const [called, watching] = [await subscribed(sculptor), await subscribed(watcher)];
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  await mover.follow({ signal: leave.signal }).next();
  const moving = await subscribed(mover);

  const { game } = await mover.spendGems({ gems: 6 });
  const { id } = game.sculptures.find(({ sculptorId }) => sculptorId === sculptor.playerId);
  await mover.makeGuess({ sculptureId: id, word: "samovar" });
  await called.gets(1);
  expect(called.pushes[0].text).not.toMatch(/samovar|kettle/);
  const { guess } = (await sculptor.getGame()).waiting;
  const judged = await sculptor.judgeGuess({ guessId: guess.id, outcome: "wrong" });
  expect(judged.game.waiting.kind).toBe("lightning_window");

  await host.endGame();
  await Promise.all([called.gets(2), watching.gets(1), moving.gets(1)]);
  expect([called, watching, moving].map((phone) => phone.types())).toEqual([
    ["waiting", "finished"],
    ["finished"],
    ["finished"],
  ]);
});

test("a failed push is tried again, unless the service no longer knows the subscription", async () => {
  const { host, seats } = await lobby(client);
  const phones = [];
  for (const [index, code] of [404, 410, 503].entries()) {
    const answer = (count) => status(count === 1 ? code : 201);
    phones.push(await subscribed(seats[index], { answer }));
  }
  await host.startGame();
  await phones[2].gets(2);
  await host.endGame();
  await phones[2].gets(3);
  expect(phones.map((phone) => phone.types())).toEqual([
    ["waiting"],
    ["waiting"],
    ["waiting", "waiting", "finished"],
  ]);
});

test.each([
  ["another takes its place", (seat) => subscribed(seat)],
  ["it is removed, twice", (seat) => seat.removePush().then(() => seat.removePush())],
  ["its seat leaves", (seat) => seat.removePlayer({ playerId: seat.playerId })],
  ["its seat is recovered", (seat) => seat.recoverSeat({ playerId: seat.playerId })],
])("a subscription is forgotten when %s", async (_when, forget) => {
  const { host, seats } = await lobby(client, { seatRecovery: true });
  await client.joinGame(host.gameId, { name: "Di" });
  const [forgotten, kept] = [await subscribed(seats[0]), await subscribed(seats[1])];
  await forget(seats[0]);
  await host.startGame();
  await kept.gets(1);
  await host.endGame();
  await kept.gets(2);
  expect(forgotten.pushes).toEqual([]);
});

test("a late repeat doesn't bring back a subscription that was replaced", async () => {
  const { host, seats } = await lobby(client);
  const first = await newPhone();
  const repeat = [{ subscription: first.subscription }, { idempotencyKey: randomKey() }];
  await seats[0].setPush(...repeat);
  const second = await subscribed(seats[0]);
  await seats[0].setPush(...repeat);
  await host.startGame();
  await second.gets(1);
  expect(first.pushes).toEqual([]);
});

test("only a token subscribes, with keys as a browser makes them", async () => {
  const { host, seats } = await lobby(client);
  const { subscription } = await newPhone();
  await expect(client.game(host.gameId).setPush({ subscription })).rejects.toMatchObject({
    status: 401,
  });
  for (const fault of [{ p256dh: "BAAA" }, { auth: "" }, { auth: "not base64!" }]) {
    const keys = { ...subscription.keys, ...fault };
    await expect(
      seats[0].setPush({ subscription: { ...subscription, keys } }),
    ).rejects.toMatchObject({ problem: { errors: [{ pointer: "/subscription/keys" }] } });
  }
});

test.each([
  ["https://fcm.googleapis.com/fcm/send/x", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/x", true],
  ["https://web.push.apple.com/x", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=x", true],
  ["http://fcm.googleapis.com/x", false],
  ["https://fcm.googleapis.com:8443/x", false],
  ["https://fcm.googleapis.com.example.com/x", false],
  ["https://example.com/web.push.apple.com", false],
])("by default, whether %s may be pushed to is %s", (endpoint, isAllowed) => {
  expect(whyNotPushService(endpoint, "public") === undefined).toBe(isAllowed);
});

test("the key and a subscription outlast a restart, and the operator can turn pushes off", async () => {
  const dataDir = await mkdtemp(join(tmpdir(), "barbarossa-"));
  let own = await startServer({ dataDir, vars });
  onTestFinished(async () => {
    await own.stop();
    await rm(dataDir, { recursive: true });
  });
  const restart = async (vars) => {
    await own.stop();
    own = await startServer({ dataDir, vars, port: own.port, onLog() {} });
  };
  const ownClient = createClient({ baseUrl: own.url });
  const { pushKey } = await ownClient.getServer();
  const { host, seats } = await lobby(ownClient);
  const phone = await subscribed(seats[0]);

  await restart(vars);
  await host.startGame();
  await phone.gets(1);
  claimsOf(phone.pushes[0].headers.authorization, pushKey);

  await restart({ WEBHOOK_TARGETS: "none" });
  expect((await ownClient.getServer()).pushKey).toBe(null);
  await expect(seats[0].setPush({ subscription: phone.subscription })).rejects.toMatchObject({
    code: "webhooks_disabled",
  });
});
