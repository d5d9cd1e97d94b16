/** Folders that releases wrote. They hold no clock, and these tests must pass however old they are. */

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { serveFetch } from "../../scripts/fetch-server";
import { postingTo } from "../../scripts/selfhost/posting-to";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { receiveAppWebhook, receiveWebhook } from "../../src/client/webhooks";
import { data } from "./command";
import { status, until } from "./receiver";

const fixtureOf = (release) => `test/fixtures/folder-${release}`;
const contentsOf = (release) => JSON.parse(readFileSync(`${fixtureOf(release)}.json`, "utf8"));

const stoppedAt = (time) => `
  export * from "./index.js";
  export { default } from "./index.js";
  Date.now = () => ${Date.parse(time)};`;

async function serveCopy(release, name, options, part = "") {
  const dataDir = join(data, `${name}-${release}`);
  cpSync(join(fixtureOf(release), part), join(dataDir, part), { recursive: true });
  const log = [];
  const server = await startServer({ dataDir, onLog: (line) => log.push(line), ...options });
  onTestFinished(server.stop);
  return { client: createClient({ baseUrl: server.url }), log };
}

describe.each([
  ["1.1.0", "doesn't say when it was last served"],
  ["1.2.0", "has not been served since"],
])("%s", (release, warning) => {
  const { capturedAt, playing, hook, lobby } = contentsOf(release);

  test("its game plays on, its webhook delivers, and its lobby is listed again", async () => {
    const deliveries = [];
    const receiver = await serveFetch((request) =>
      receiveWebhook(request, hook.secret, (delivery) => deliveries.push(delivery)),
    );
    onTestFinished(receiver.close);
    const vars = { WEBHOOK_TARGETS: "any", RETENTION_SECONDS: "1" };
    const { client, log } = await serveCopy(release, "whole", {
      vars,
      main: postingTo(receiver.url),
    });
    expect(log[0]).toContain(warning);
    expect(log[0]).toContain("No game expires before");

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
    const { client } = await serveCopy(release, "app", { vars: { OPERATOR_SECRET } });
    const app = client.app(
      (await client.operator(OPERATOR_SECRET).createApp({ name: "Club" })).key,
    );
    await app.as("eve").joinGame(lobby.gameId, { name: "Eve" });
    expect((await app.listAppGames()).items).toMatchObject([{ id: lobby.gameId, users: ["eve"] }]);
  });

  test("its directory is read, while the entry's lease lasts", async () => {
    const main = stoppedAt(capturedAt);
    // Without the lobby's room, the entry can only be the stored one.
    const { client } = await serveCopy(release, "directory", { main }, "-GameDirectory");
    const { items } = await client.listGames();
    expect(items).toMatchObject([{ id: lobby.gameId, hostName: "Di", playerCount: 1 }]);
  });
});

describe.each(["1.2.0"])("%s, with an operator", (release) => {
  const { capturedAt, hook, operatorSecret, pushKey, app } = contentsOf(release);

  test("its app's game has its deck and clay, and goes on posting and pushing", async () => {
    const [updates, pushes] = [[], []];
    const receiver = await serveFetch((request) => {
      if (!request.url.endsWith("/push"))
        return receiveAppWebhook(request, hook.secret, { onUpdate: (each) => updates.push(each) });
      pushes.push(request.headers.get("Authorization"));
      return status(201);
    });
    onTestFinished(receiver.close);
    const vars = {
      WEBHOOK_TARGETS: "any",
      RETENTION_SECONDS: "1",
      OPERATOR_SECRET: operatorSecret,
    };
    const { client } = await serveCopy(release, "posts", { vars, main: postingTo(receiver.url) });

    const eve = client.app(app.key).as("eve").game(app.gameId);
    const game = await eve.getGame();
    expect(game).toMatchObject({ version: app.version, you: { words: app.words } });
    expect((await eve.getDeck()).items).toHaveLength(12);
    const [{ clayUrl, imageUrl }] = game.sculptures;
    expect(await (await fetch(clayUrl)).json()).toMatchObject({ lumps: [{ form: "ball" }] });
    expect((await fetch(imageUrl)).headers.get("Content-Type")).toBe("image/png");

    await client.app(app.key).game(app.gameId).endGame();
    await until(() => updates.length > 0 && pushes.length > 0);
    expect(updates[0].label).toBe("room-12");
    expect(updates[0].events[0].seq).toBe(app.version + 1);
    expect(pushes[0]).toContain(`k=${pushKey}`);
  });

  test("its apps, their games and its report are listed, while they last", async () => {
    const vars = { WEBHOOK_TARGETS: "none", OPERATOR_SECRET: operatorSecret };
    const { client } = await serveCopy(release, "lists", { vars, main: stoppedAt(capturedAt) });
    const operator = client.operator(operatorSecret);
    expect((await operator.listApps()).items).toMatchObject([{ name: "Club" }]);
    expect((await operator.listReports()).items).toMatchObject([{ name: "Fay", reason: "Rude" }]);
    const { items } = await client.app(app.key).listAppGames();
    expect(items).toMatchObject([{ id: app.gameId, label: "room-12", users: ["eve"] }]);
  });
});
