import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { serveFetch } from "../../scripts/fetch-server";
import { startServer } from "../../src/cli/server";
import { createClient, randomKey } from "../../src/client";
import { createWebhookSecret, receiveWebhook } from "../../src/client/webhooks";
import { never, secret, startReceiver, status, until } from "./receiver";
import { allEvents, lobby } from "./tables";

let [server, client] = [];
const logged = [];
beforeAll(async () => {
  const onLog = (line) => logged.push(line);
  server = await startServer({ vars: { WEBHOOK_TARGETS: "any" }, onLog });
  client = createClient({ baseUrl: server.url });
});
afterAll(() => server?.stop());

const say = async (seat, text = "Hello") => (await seat.sendMessage({ text })).game.version;
const codeOf = (call) =>
  call.then(
    () => "ok",
    ({ code }) => code,
  );
const typesOf = ({ events }) => events.map(({ type }) => type);

describe("setting a webhook", () => {
  test("starts at the game's version, and delivers the seat's view with its metadata", async () => {
    const { host, seats } = await lobby(client);
    const receiver = await startReceiver();
    const { version } = await host.getGame();
    const metadata = { chat: '"</b>\u2028', ids: [1, null] };
    expect(await seats[0].setWebhook({ ...receiver.hook, metadata, narrate: "zh" })).toEqual({
      url: receiver.hook.url,
      filter: "all",
      status: "active",
      deliveredThrough: version,
      lastFailure: null,
      retryAt: null,
    });

    const { events, game } = await seats[0].sendMessage({ text: "你好", narrate: "zh-TW" });
    await until(async () => (await seats[0].getWebhook()).deliveredThrough === game.version);
    expect(receiver.deliveries).toEqual([
      {
        id: expect.stringMatching(/^msg_[\w-]+$/),
        gameId: game.id,
        playerId: "p1",
        metadata,
        events,
        game: { ...game, serverTime: expect.any(String) },
      },
    ]);
    expect(await codeOf(seats[1].getWebhook())).toBe("webhook_not_found");
  });

  test("names each kind of failure, shows nothing that was sent, and keeps the earlier webhook", async () => {
    const { host } = await lobby(client);
    const earlier = await startReceiver();
    await host.setWebhook(earlier.hook);
    const elsewhere = await startReceiver();
    const dataOf = async (request) => (await request.json()).data;
    const answers = {
      silent: () => status(204),
      wrong: () => Response.json({ challenge: "another", leak: "private" }),
      null: () => Response.json(null),
      failing: async (request) => Response.json(await dataOf(request), { status: 500 }),
      long: async (request) => Response.json({ pad: "x".repeat(1e6), ...(await dataOf(request)) }),
      redirect: () => status(307, { Location: elsewhere.hook.url }),
      suspicious: (request) => receiveWebhook(request, createWebhookSecret(), () => {}),
      cut: () => Promise.reject(),
    };
    const receiver = await serveFetch((request) => answers[request.url.split("/").at(-1)](request));
    onTestFinished(receiver.close);

    const [kinds, details] = [{}, new Set()];
    for (const name of Object.keys(answers)) {
      const error = await host
        .setWebhook({ url: `${receiver.url}/${name}`, secret })
        .catch((e) => e);
      expect(error.code, name).toBe("webhook_unverified");
      kinds[name] = error.problem.errors[0].code;
      details.add(error.problem.detail);
    }
    expect(kinds).toEqual({
      silent: "no_echo",
      wrong: "no_echo",
      null: "no_echo",
      failing: "server_error",
      long: "no_echo",
      redirect: "redirect",
      suspicious: "client_error",
      cut: "unreachable",
    });
    // One sentence for each kind, whatever was sent.
    expect(details.size).toBe(new Set(Object.values(kinds)).size);
    expect(elsewhere.server.connections).toBe(0);
    expect((await host.getWebhook()).url).toBe(earlier.hook.url);
  });

  test("posts nothing for a stranger or for bad input, and names the field", async () => {
    const { host } = await lobby(client);
    const { hook, server: receiver } = await startReceiver();
    for (const token of [undefined, "wrong"])
      expect(await codeOf(client.game(host.gameId, token).setWebhook(hook))).toBe("unauthorized");
    const key = (bytes) => `whsec_${Buffer.alloc(bytes).toString("base64")}`;
    for (const [field, value] of [
      ["url", "bot.example/hook"],
      ["url", hook.url.replace("//", "//ada:pass@")],
      ["secret", secret.slice("whsec_".length)],
      ["secret", `${secret}!`],
      ["secret", key(23)],
      ["secret", key(65)],
      ["after", 99],
      ["narrate", "tlh"],
      ["metadata", "美".repeat(341)],
    ]) {
      const { problem } = await host.setWebhook({ ...hook, [field]: value }).catch((e) => e);
      expect(problem.errors, value).toMatchObject([{ in: "body", pointer: `/${field}` }]);
    }
    expect(receiver.connections).toBe(0);
    const pasted = { url: ` ${hook.url}\n`, secret: `${secret}\n`, metadata: "x".repeat(1022) };
    expect((await host.setWebhook(pasted)).url).toBe(hook.url);
  });

  test("a repeated key does nothing, even after a later write", async () => {
    const { host } = await lobby(client);
    const { hook } = await startReceiver();
    const [set, remove, other] = [1, 2, 3].map(() => ({ idempotencyKey: randomKey() }));
    const first = await host.setWebhook(hook, set);
    await host.removeWebhook({}, remove);
    expect(await host.setWebhook(hook, set)).toEqual(first);
    expect(await codeOf(host.getWebhook())).toBe("webhook_not_found");
    expect(await codeOf(host.removeWebhook())).toBe("webhook_not_found");

    await host.setWebhook(hook);
    await host.removeWebhook({}, remove);
    expect(await codeOf(host.getWebhook())).toBe("ok");
    await host.sendMessage({ text: "Hello" }, other);
    for (const key of [set, remove, other])
      expect(await codeOf(host.setWebhook({ ...hook, after: 0 }, key))).toBe(
        "idempotency_key_reused",
      );
  });
});

describe("deliveries", () => {
  test("a long backlog comes in bounded parts, with nothing to act on before the last", async () => {
    const { host } = await lobby(client);
    for (let sent = 0; sent < 70; sent++) await say(host, "😀".repeat(500));
    const receiver = await startReceiver();
    await host.setWebhook({ ...receiver.hook, after: 1 });
    const events = (await allEvents(host)).slice(1);
    await receiver.reaches(events.at(-1).seq);

    expect(receiver.events()).toEqual(events);
    expect(receiver.deliveries.map(({ hasMore }) => hasMore)).toEqual([true, true, undefined]);
    for (const { events, game, hasMore } of receiver.deliveries) {
      expect(Buffer.byteLength(JSON.stringify(events))).toBeLessThan(70_000);
      expect(game.version).toBe(events.at(-1).seq);
      expect(game.you.legalActions.length === 0).toBe(hasMore === true);
    }
  });

  test("`mine` waits for what concerns the seat, and then leaves nothing out", async () => {
    const { host, seats } = await lobby(client);
    const [mine, all] = [await startReceiver(), await startReceiver()];
    const { deliveredThrough } = await seats[0].setWebhook({ ...mine.hook, filter: "mine" });
    await host.setWebhook(all.hook);
    const steps = [
      () => host.startGame(),
      () => seats[0].addSculpture({ word: "kettle" }),
      () => host.endGame(),
    ];
    for (const step of steps) {
      await all.reaches(await say(seats[1]));
      if (step !== steps[0])
        await all.reaches((await seats[1].addSculpture({ word: "egg" })).game.version);
      await mine.reaches((await step()).game.version);
    }
    expect(mine.deliveries.map(typesOf)).toEqual([
      ["message_sent", "sculpting_started", "waiting_started"],
      ["message_sent", "sculpture_added", "sculpture_added"],
      ["message_sent", "sculpture_added", "game_finished"],
    ]);
    expect(mine.events()).toEqual((await allEvents(seats[0])).slice(deliveredThrough));
  });

  test("a receiver that hangs delays no move, no clock and no other seat", async () => {
    const { host, seats } = await lobby(client, { sculptSeconds: 1 });
    const [hanging, other] = [await startReceiver(never), await startReceiver()];
    await seats[0].setWebhook(hanging.hook);
    await host.setWebhook(other.hook);
    await hanging.reaches(await say(host));
    await host.startGame();
    await until(() => other.events().some(({ byClock }) => byClock));
    // Its one delivery is still in flight.
    expect(hanging.deliveries).toHaveLength(1);
  });

  test("a failure is named and retried, and a 410 disables until the next setWebhook", async () => {
    const { host } = await lobby(client);
    const receiver = await startReceiver(() => status(503, { "Retry-After": "3600" }));
    const { deliveredThrough } = await host.setWebhook(receiver.hook);
    const failure = () => until(async () => (await host.getWebhook()).lastFailure);
    await say(host);
    const { at, kind } = await failure();
    expect(kind).toBe("server_error");
    const { retryAt } = await host.getWebhook();
    expect(Date.parse(retryAt) - Date.parse(at)).toBeGreaterThanOrEqual(3_600_000);

    const elsewhere = await startReceiver();
    for (const [expected, answer] of Object.entries({
      redirect: () => status(307, { Location: elsewhere.hook.url }),
      client_error: () => status(404),
      unreachable: () => Promise.reject(),
      gone: () => status(410),
    })) {
      receiver.answer = answer;
      await host.setWebhook(receiver.hook);
      expect((await failure()).kind).toBe(expected);
    }
    expect(elsewhere.server.connections).toBe(0);
    expect(await host.getWebhook()).toMatchObject({ status: "disabled", retryAt: null });

    await say(host);
    receiver.answer = () => {};
    expect(await host.setWebhook(receiver.hook)).toMatchObject({
      status: "active",
      deliveredThrough,
    });
    await receiver.reaches(await say(host));
    expect(receiver.events()).toEqual((await allEvents(host)).slice(deliveredThrough));
  });
});

describe("a seat that goes", () => {
  test("is told of its removal, and of nothing after it", async () => {
    const { host, seats } = await lobby(client);
    const { promise: released, resolve: release } = withResolvers();
    const receiver = await startReceiver(() => released);
    await seats[0].setWebhook(receiver.hook);
    await receiver.reaches(await say(host));
    const { version } = (await host.removePlayer({ playerId: "p1" })).game;
    await host.setJoinCode();
    release();
    await receiver.reaches(version);
    const last = receiver.deliveries.at(-1);
    expect(last.game).toMatchObject({ version, you: null });
    expect([typesOf(last), last.hasMore]).toEqual([["player_left"], undefined]);
    expect(await codeOf(seats[0].getWebhook())).toBe("seat_removed");
  });

  test("by recovery hears nothing more, and its new token has no webhook", async () => {
    const { host, seats } = await lobby(client);
    const [old, witness] = [await startReceiver(), await startReceiver()];
    await seats[0].setWebhook(old.hook);
    await host.setWebhook(witness.hook);
    const { token } = await seats[0].recoverSeat({ playerId: "p1" });
    for (const _ of [1, 2]) await witness.reaches(await say(host));
    expect(old.deliveries).toEqual([]);
    expect(await codeOf(client.game(host.gameId, token).getWebhook())).toBe("webhook_not_found");
  });
});

test("the log has no URL and no secret, and the server has not failed", () => {
  expect(logged.length).toBeGreaterThan(0);
  const usual = /^\{"event":"(problem".*"status":4|game_(created|started|ended|deleted)")/;
  expect(logged.filter((line) => !usual.test(line))).toEqual([]);
  expect(logged.filter((line) => /whsec_|127\.0\.0\.1/.test(line))).toEqual([]);
});

function withResolvers() {
  let resolve = null;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
