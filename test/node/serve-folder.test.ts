import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { clearWhileServing } from "../../src/cli/empty-files";
import { CLEAR_EVERY_MS } from "../../src/cli/folder-tasks";
import { readLastServed, writeLastServed } from "../../src/cli/last-served";
import { deleteDatabase, isEmpty, objectFiles } from "../../src/cli/object-files";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { data, serve } from "./command";
import { until } from "./receiver";

vi.stubGlobal("WebSocket", WebSocket);

const [HOUR, DAY] = [3_600_000, 86_400_000];

/** Its games are a day past their retention. Their alarms do nothing but stay due. */
const EIGHT_DAYS_AGO = `
  import { GameRoom as Room } from "./index.js";
  export * from "./index.js";
  export { default } from "./index.js";
  const { now } = Date;
  Date.now = () => now() - ${8 * DAY};
  export class GameRoom extends Room {
    alarm() { return this.ctx.storage.setAlarm(now() + 500); }
  }`;

async function open(name, options = {}) {
  const log = [];
  const dataDir = join(data, name);
  const server = await startServer({ dataDir, onLog: (line) => log.push(line), ...options });
  onTestFinished(server.stop);
  return { ...server, dataDir, log, client: createClient({ baseUrl: server.url }) };
}

/** A folder of overdue games, which was last served so long ago. */
async function overdueGames(name, count, unservedMs) {
  const { client, stop, dataDir } = await open(name, { main: EIGHT_DAYS_AGO });
  const ids = [];
  while (ids.length < count) ids.push((await client.createGame({ name: "Ada" })).gameId);
  await stop();
  writeLastServed(dataDir, { at: Date.now() - unservedMs });
  return { dataDir, ids };
}

const pathsIn = async (dataDir) => (await objectFiles(dataDir)).map(({ path }) => path);
const allExpire = async (dataDir) => {
  const paths = await pathsIn(dataDir);
  await until(() => paths.every(isEmpty));
};

describe("after an outage", () => {
  test("more overdue games than files: it answers at once, and a stop loses no alarm", async () => {
    const { dataDir } = await overdueGames("outage", 60, HOUR);
    const paths = await pathsIn(dataDir);

    const { client, url, child, ended } = await serve("outage", { ulimit: "-n 128" });
    expect((await fetch(`${url}/health`)).status).toBe(200);
    await client.createGame({ name: "Bo" }).then((bo) => bo.deleteGame());
    await until(() => paths.filter(isEmpty).length >= 3);
    child.kill();
    expect((await ended).stderr).not.toMatch(/CANTOPEN|Too many open files|Starting it again/);

    const { log } = await open("outage");
    await allExpire(dataDir);
    await until(() => log.includes("note: Every stored object has been woken."));
    expect(existsSync(join(dataDir, "waking"))).toBe(false);
  });

  test("an alarm that is still to come is set again, in any class", async () => {
    const main = `
      import { GameDirectory as Directory } from "./index.js";
      export * from "./index.js";
      export { default } from "./index.js";
      export class GameDirectory extends Directory {
        constructor(ctx, env) {
          super(ctx, env);
          if (!env.IS_LATER) ctx.storage.setAlarm(Date.now() + 4000);
        }
        async alarm() {
          if (this.env.IS_LATER) console.info("rang");
          else await this.ctx.storage.setAlarm(Date.now() + 4000);
        }
      }`;
    const first = await open("future", { main });
    await first.client.listGames();
    await first.stop();
    writeFileSync(join(first.dataDir, "waking"), "");
    const { log } = await open("future", { main, vars: { IS_LATER: "yes" } });
    await until(() => log.includes("rang"));
  });

  test("a damaged file is named and left for later, and only serve may wake an object", async () => {
    const { dataDir } = await overdueGames("damaged", 2, HOUR);
    const [damaged, whole] = await objectFiles(dataDir);
    deleteDatabase(damaged.path);
    writeFileSync(damaged.path, "x".repeat(4096));
    writeFileSync(join(dataDir, "waking"), "");
    const { log, url } = await open("damaged");
    await until(() =>
      log.some((line) => line.includes(`Couldn't wake 1, such as ${damaged.path}`)),
    );
    await until(() => isEmpty(whole.path));
    expect(existsSync(join(dataDir, "waking"))).toBe(true);

    for (const key of ["", "0".repeat(64)]) {
      const init = { method: "POST", headers: { "Selfhost-Wake": key } };
      expect((await fetch(`${url}/GAMES/${whole.id}`, init)).status).toBe(404);
    }
  });
});

describe("a back-up", () => {
  test("older than the retention gets a warning, and its games a day of serving", async () => {
    const { dataDir, ids } = await overdueGames("old", 5, 8 * DAY);
    const startedAt = Date.now();
    const expiries = (client) =>
      Promise.all(ids.map(async (id) => Date.parse((await client.game(id).getGame()).expiresAt)));

    const first = await serve("old");
    await first.says("which is longer than games are kept. No game expires before", "stderr");
    const times = await expiries(first.client);
    expect(Math.min(...times)).toBeGreaterThanOrEqual(startedAt + DAY);
    expect(Math.max(...times)).toBeLessThan(Date.now() + 2 * DAY);
    expect(new Set(times).size).toBe(ids.length);
    first.child.kill();
    await first.ended;

    // Three days pass with the server stopped.
    const { at, keepUntil } = readLastServed(dataDir);
    writeLastServed(dataDir, { at: at - 3 * DAY, keepUntil: keepUntil - 3 * DAY });
    const second = await open("old");
    expect(second.log[0]).toContain("is in its first day");
    expect(Math.min(...(await expiries(second.client)))).toBeGreaterThan(startedAt + DAY);
    await second.stop();

    // And now two with it running.
    writeLastServed(dataDir, { at: Date.now(), keepUntil: Date.now() - DAY });
    const third = await open("old");
    expect(third.log).toEqual([]);
    await expect(third.client.game(ids[0]).getGame()).rejects.toMatchObject({
      code: "game_not_found",
    });
  });

  test.each(["socket", "sse"])("refuses a %s follower who is ahead of it", async (transport) => {
    const first = await open(transport);
    const ada = await first.client.createGame({ name: "Ada" });
    await first.stop();
    cpSync(first.dataDir, join(data, `${transport}-copy`), { recursive: true });

    const second = await open(transport, { port: first.port });
    const lost = await ada.sendMessage({ text: "This is lost" });
    const updates = ada.follow({ transport });
    expect((await updates.next()).value.game.version).toBe(lost.game.version);
    await second.stop();

    await open(`${transport}-copy`, { port: first.port });
    await expect(updates.next()).rejects.toMatchObject({
      code: "invalid_request",
      problem: { errors: [{ pointer: "/after", code: "too_big" }] },
    });
    const { events } = await ada.sendMessage({ text: "This has its number" });
    expect(events[0].seq).toBe(lost.events[0].seq);
  });
});

describe("empty files", () => {
  /** Two rooms and one object of another class are left empty. */
  async function gameAmongEmpty({ client }) {
    const ada = await client.createGame({ name: "Ada" });
    await (await client.createGame({ name: "Bo" })).deleteGame();
    await expect(client.game("0000000000").getGame()).rejects.toMatchObject({ status: 404 });
    await expect(ada.getWebhook()).rejects.toMatchObject({ status: 404 });
    return ada;
  }

  test("go at the start, but not a game that a crash left all in its -wal file", async () => {
    const first = await open("start");
    const ada = await gameAmongEmpty(first);
    await first.kill();
    expect(await pathsIn(first.dataDir)).toHaveLength(4);

    await open("start", { port: first.port });
    const [kept, ...others] = await pathsIn(first.dataDir);
    expect([readFileSync(kept).length, others]).toEqual([4096, []]);
    expect((await ada.getGame()).players).toMatchObject([{ name: "Ada" }]);
  });

  describe.runIf(process.platform === "linux")("while it serves", () => {
    test("go once workerd has closed them, those of expired games too", async () => {
      await overdueGames("serving", 2, HOUR);
      vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
      onTestFinished(() => void vi.useRealTimers());
      const server = await open("serving");
      const ada = await gameAmongEmpty(server);
      expect(await pathsIn(server.dataDir)).toHaveLength(6);
      await until(async () => {
        vi.advanceTimersByTime(CLEAR_EVERY_MS);
        return (await pathsIn(server.dataDir)).length === 1;
      });
      expect((await ada.getGame()).players).toMatchObject([{ name: "Ada" }]);
      await server.stop();
    });

    test("stay if workerd opens one just before it is paused", async () => {
      const { dataDir, pid, url } = await open("race");
      const asking = `fetch("${url}/v1/games/0000000000").then((answer) => answer.text())`;
      const other = await open("race-other");
      await fetch(`${other.url}/v1/games/0000000000`);
      await other.stop();
      const [{ id }] = await objectFiles(other.dataDir);
      const path = join(dataDir, "-GameRoom", `${id}.sqlite`);
      writeFileSync(path, "");

      const signals = [];
      const signal = (name) => {
        if (name === "SIGSTOP") execFileSync(process.execPath, ["-e", asking]);
        signals.push(name);
        process.kill(pid, name);
      };
      await clearWhileServing(dataDir, { pid, signal }, new AbortController().signal);
      expect(signals).toEqual(["SIGSTOP", "SIGCONT"]);
      expect([isEmpty(path), existsSync(path)]).toEqual([true, true]);
    });
  });
});
