/** How failures are named and waited out. */

import { env, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { afterEach, describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/protocol/limits";
import { refuseFor } from "../../src/protocol/problems";
import { call, lobby, ok } from "./api";
import { lower } from "./streams";
import { hook, inWebhooks, objectOf, postsTo, secret, until, webhookOf } from "./webhooks";

const HOUR = 3_600_000;
const alarmOf = (table) => inWebhooks(table, (storage) => storage.getAlarm());
const refusalAt = async (seat, url) =>
  (await call("setWebhook", { ...seat, body: { url, secret } })).body;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.each([
  ...[521, 522, 523, 525, 526, 530].map((status) => [status, "unreachable"]),
  [524, "timed_out"],
  [520, "server_error"],
])("Cloudflare's %i is %s, for a challenge and for a delivery", async (status, kind) => {
  const [seat] = (await lobby(1)).seats;
  const { errors } = await refusalAt(seat, `https://receiver.test/204?${status}`);
  expect(errors).toMatchObject([{ pointer: "/url", code: kind }]);
  await hook(seat, status);
  expect(await until(async () => (await webhookOf(seat)).lastFailure?.kind)).toBe(kind);
  await ok("removeWebhook", seat);
});

test("a bare IP address that fails is told to use a name, and one that works is taken", async () => {
  const [seat] = (await lobby(1)).seats;
  for (const host of ["93.184.216.34", "[2606:2800::1]"]) {
    expect((await refusalAt(seat, `https://${host}/204?403`)).detail).toMatch("IP address");
    await hook(seat, 204, { url: `https://${host}/204` });
  }
  expect((await refusalAt(seat, "https://receiver.test/204?403")).detail).not.toMatch("IP address");
});

describe("with a clock that stands still, as on Cloudflare", () => {
  // It is ahead of the real one, so alarms ring only when the test says.
  const pin = () => vi.setSystemTime(Date.now() + HOUR);

  async function ring(table) {
    const time = await alarmOf(table);
    expect(time).toBeGreaterThan(Date.now());
    vi.setSystemTime(time);
    await runDurableObjectAlarm(objectOf(table));
  }

  test("a sweep that is due at once is set for a later moment", async () => {
    const { gameId } = await lobby(1);
    pin();
    for (let joins = 0; joins <= LIMITS.webhooks; joins++) {
      const { token, playerId } = await ok("joinGame", { gameId, body: { name: "Di" } });
      await hook({ gameId, token }, 500);
      await ok("removePlayer", { gameId, token, playerId });
    }
    await ring({ gameId });
  });

  test("a failing delivery is retried for three days, and then disabled", async () => {
    const [seat] = (await lobby(1)).seats;
    pin();
    const start = Date.now();
    await hook(seat, 500);
    const settled = () =>
      until(async () => {
        const { status, retryAt } = await webhookOf(seat);
        return (status === "disabled" || Date.parse(retryAt) > Date.now()) && status;
      });
    while ((await settled()) === "active") await ring(seat);
    expect((Date.now() - start) / HOUR).toBeGreaterThan(72);
    expect((Date.now() - start) / HOUR).toBeLessThan(84);
    expect(new Set(postsTo(seat).map(({ id }) => id)).size).toBe(1);
  });

  test.each([
    ["a backlog", 0, 1],
    ["nothing", undefined, 0],
  ])(
    "a read of %s that the room limits is waited out, and is no failure",
    async (_, after, posts) => {
      const [seat] = (await lobby(1)).seats;
      pin();
      await runInDurableObject(env.GAMES.getByName(seat.gameId), (room) => {
        const { read } = room;
        const refusals = [refuseFor(7, "Wait.")];
        vi.spyOn(Object.getPrototypeOf(room), "read").mockImplementation(function (caller, asked) {
          return (asked.type === "readOutbox" && refusals.pop()) || read.call(this, caller, asked);
        });
      });
      await hook(seat, 204, { after });
      const retryAt = await until(async () => (await webhookOf(seat)).retryAt);
      expect(Date.parse(retryAt)).toBe(Date.now() + 7000);
      expect(postsTo(seat)).toEqual([]);
      await ring(seat);
      await until(async () => (await webhookOf(seat)).retryAt === null);
      expect(await webhookOf(seat)).toMatchObject({ status: "active", lastFailure: null });
      expect(postsTo(seat)).toHaveLength(posts);
    },
  );
});

test("a webhook's reading of a backlog counts against its seat's reads", async () => {
  const [seat] = (await lobby(1)).seats;
  for (let sent = 0; sent < 60; sent++) await ok("sendMessage", { ...seat, body: { text: "Hi" } });
  lower("logBytes", 1000);
  vi.setSystemTime(Date.now());
  await hook(seat, 204, { after: 0 });
  await until(() => postsTo(seat).length > 0);
  expect((await call("listEvents", seat)).body.code).toBe("rate_limited");
});
