/** What a post holds: its size, its time and its links. */

import { encode } from "fast-png";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { eventsOf, inPlay, lobby, ORIGIN, ok, playToEnd, watch } from "./api";
import { parseMessage } from "./contract";
import { later } from "./room";
import { configure } from "./streams";
import { edit, hook, objectOf, postsTo, until, webhookOf } from "./webhooks";

const narrated = async (seat) =>
  (await ok("listEvents", { ...seat, query: { narrate: "zh" } })).events;

async function delivered(seat) {
  const { version } = await watch(seat);
  await until(async () => {
    const { deliveredThrough, lastFailure } = await webhookOf(seat);
    expect(lastFailure).toBeNull();
    return deliveredThrough === version;
  });
  return postsTo(seat);
}

describe("size", () => {
  const options = { narrate: "zh", metadata: "美".repeat(340) };

  async function talkative() {
    const [seat] = (await lobby()).seats;
    for (let sent = 0; sent < 90; sent++)
      await ok("sendMessage", { ...seat, body: { text: "黏".repeat(500) } });
    return seat;
  }

  async function expectWholeAndSmall(seat, posts) {
    expect(Math.max(...posts.map(({ bytes }) => bytes))).toBeLessThan(100_000);
    expect(posts.flatMap(({ events }) => events)).toEqual(await narrated(seat));
    for (const { events, game } of posts) expect(game.version).toBe(events.at(-1).seq);
  }

  test("a narrated backlog comes in posts of under 100,000 bytes, and a retry is the same", async () => {
    const seat = await talkative();
    await hook(seat, 410, { narrate: "zh" });
    await until(async () => (await webhookOf(seat)).status === "disabled");
    await hook(seat, 204, options);
    const [refused, ...posts] = await delivered(seat);
    await expectWholeAndSmall(seat, posts);
    expect(posts[0]).toMatchObject({ id: refused.id, events: refused.events });
    expect(posts.length).toBeLessThan(8);
  });

  test("a delivery that release 1.1 left too large is sent in parts, under new ids", async () => {
    const seat = await talkative();
    await hook(seat, 204, { ...options, after: undefined });
    const pending = { id: "msg_large", through: 43, timestamp: new Date().toISOString() };
    await edit(seat, { deliveredThrough: 0, quietThrough: 0, pending, failures: 5 });
    await ok("sendMessage", { ...seat, body: { text: "Hello" } });
    const posts = await delivered(seat);
    await expectWholeAndSmall(seat, posts);
    expect(posts.map(({ id }) => id)).not.toContain(pending.id);
  });

  test("one command's events are parted where they don't fit together", async () => {
    const { seats } = await lobby(4, { sculptSeconds: 3600 });
    const { game } = await ok("startGame", seats[0]);
    for (const seat of seats)
      for (let made = 0; made < game.board.sculpturesEach; made++) {
        const body = { word: `thing ${seat.playerId} ${made}`, description: "😀".repeat(1000) };
        const aliases = Array.from({ length: 20 }, (_, at) => `${at}${"𠮷".repeat(95)}`);
        await ok("addSculpture", { ...seat, body: { ...body, aliases } });
      }
    const { version } = await watch(seats[0]);
    onTestFinished(() => vi.useRealTimers());
    later(3601);
    await hook(seats[0], 204, { ...options, after: version });
    const posts = await delivered(seats[0]);
    expect(posts.length).toBeGreaterThan(1);
    expect(Math.max(...posts.map(({ bytes }) => bytes))).toBeLessThan(100_000);
    expect(posts.flatMap(({ events }) => events)).toEqual(
      (await narrated(seats[0])).slice(version),
    );
  });

  test("where nothing fits, each event of a game goes alone, with the game as it then stood", async () => {
    const table = await inPlay(3, { goal: 6 });
    const [seat] = table.seats;
    await playToEnd(table);
    await hook(seat, 204, { after: undefined });
    // It leaves no room for an event, as a huge view would.
    await edit(table, { deliveredThrough: 0, metadata: JSON.stringify("x".repeat(100_000)) });
    await objectOf(table).notify();
    const posts = await delivered(seat);
    const events = await eventsOf(seat);
    expect(posts.map((post) => post.events)).toEqual(events.map((event) => [event]));
    for (const [index, { body, game }] of posts.entries()) {
      parseMessage("WebhookDelivery", body);
      expect(game.version).toBe(index + 1);
    }
  });
});

test("a post's timestamp is that of its last event", async () => {
  const [seat] = (await lobby()).seats;
  onTestFinished(() => vi.useRealTimers());
  later(60);
  await hook(seat, 204);
  const [{ timestamp, events }] = await delivered(seat);
  expect(timestamp).toBe(events.at(-1).at);
});

describe("links", () => {
  /** The origin of a picture's link in the next post, for a webhook that was set at `setAt`. */
  async function originAfter(setAt, change) {
    const [seat] = (await lobby()).seats;
    await ok("startGame", seat);
    const { sculpture } = await ok("addSculpture", { ...seat, body: { word: "egg" } });
    const raw = encode({ width: 1, height: 1, data: new Uint8Array(4) });
    await ok("uploadImage", { ...seat, sculptureId: sculpture.id, raw });
    await hook(seat, 204, { after: undefined });
    await edit(seat, { origin: setAt });
    await change(seat);
    const { version } = (await ok("sendMessage", { ...seat, body: { text: "Hello" } })).game;
    const { game } = await until(() => postsTo(seat).find(({ game }) => game.version >= version));
    return new URL(game.sculptures[0].imageUrl).origin;
  }

  test("begin with today's PUBLIC_URL", async () => {
    const change = () => configure("PUBLIC_URL", "https://clay.example");
    expect(await originAfter(`${ORIGIN}:8787`, change)).toBe("https://clay.example");
  });

  test("without it, follow the server to another port", async () => {
    expect(await originAfter(`${ORIGIN}:8787`, (seat) => objectOf(seat).notify(ORIGIN))).toBe(
      ORIGIN,
    );
    expect(await originAfter(`${ORIGIN}:8787`, webhookOf)).toBe(ORIGIN);
  });

  test("but never to a host that another player's request named", async () => {
    const change = (seat) => objectOf(seat).notify("https://elsewhere.test:9000");
    expect(await originAfter(ORIGIN, change)).toBe(ORIGIN);
  });
});
