import { afterEach, describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/protocol/limits";
import { attempt, call, inPlay, lobby, ok, outcomeOf, watch } from "./api";
import { PICTURE } from "./arbitraries";
import { inStorage, storedRows } from "./room";
import { poll, socket, sse, until, untilHeld } from "./streams";

afterEach(() => vi.useRealTimers());

async function withPicture() {
  const table = await lobby();
  const [host, guest] = table.seats;
  await ok("startGame", host);
  for (const word of ["egg", "pea", "orb"])
    await ok("addSculpture", { ...guest, body: { word, description: "A ball" } });
  const { sculpture } = await ok("uploadImage", { ...guest, sculptureId: "s1", raw: PICTURE });
  await ok("finishSculpting", guest);
  return { ...table, mediaId: sculpture.imageUrl.split("/").at(-1) };
}

describe("chat", () => {
  test("reaches a spectator on all three transports, as it was typed", async () => {
    const table = await inPlay();
    const viewer = { gameId: table.gameId, after: (await watch(table)).version };
    const [polling, ...streams] = [poll(viewer), await socket(viewer), await sse(viewer)];
    await untilHeld(table, 3);
    const text = '<b>"hi"</b>\n\nevent: close\n你好';
    const { message, events, game } = await ok("sendMessage", {
      ...table.seats[1],
      body: { text },
    });
    expect(message).toEqual({ id: "m1", playerId: "p2", text });
    expect((await polling).body.events).toEqual(events);
    for (const stream of streams) expect(await stream.reach(game.version)).toEqual(events);
  });

  test("doesn't keep a game alive, and needs a seat and something to say", async () => {
    const table = await lobby();
    const { expiresAt } = await watch(table);
    vi.setSystemTime(Date.now() + 86_400_000);
    const send = (seat, text) => call("sendMessage", { ...seat, body: { text } });
    expect((await send(table.seats[0], "Anyone?")).body.game.expiresAt).toBe(expiresAt);
    expect(outcomeOf(await send(table, "Me"))).toBe("401 unauthorized");
    expect((await send(table.seats[0], " \u200b")).body.errors).toMatchObject([
      { pointer: "/text" },
    ]);
  });
});

describe("presence", () => {
  test("reaches those who ask for it on all three transports, and nobody else", async () => {
    const table = await lobby();
    const [ada, bo, cy] = table.seats;
    const { version: after } = await watch(table);
    const asking = { gameId: table.gameId, after, query: { presence: true } };
    const [plain, ...streams] = [await socket(table), await socket(asking), await sse(asking)];
    const polling = poll(asking);
    await untilHeld(table, 4);
    const rows = await storedRows(table);

    // The poll ends at the first announcement, whoever has come by then. So only one has.
    const own = await socket(ada);
    expect((await polling).body).toMatchObject({ events: [], game: { connectedIds: ["p1"] } });
    await sse(bo);
    const waiting = poll({ ...cy, after });
    const told = (stream) => stream.updates.at(-1).game.connectedIds;
    for (const stream of streams)
      await until(() => expect(told(stream)).toEqual(["p1", "p2", "p3"]));
    expect(told(own)).toEqual(["p1"]);
    own.hangUp();
    for (const stream of streams) await until(() => expect(told(stream)).toEqual(["p2", "p3"]));
    expect(streams[0].events).toEqual([]);
    expect(plain.updates).toHaveLength(1);
    expect(await storedRows(table)).toEqual(rows);
    await ok("startGame", ada);
    await waiting;
  });

  test("a flapping connection is told of once", async () => {
    const table = await lobby();
    const watcher = await socket({ gameId: table.gameId, query: { presence: true } });
    // However slowly the flaps come, no time passes for the room until it has told of them.
    vi.setSystemTime(Date.now());
    for (let n = 0; n < 30; n++) (await socket(table.seats[0])).hangUp();
    await untilHeld(table, 1);
    await until(() => expect(watcher.updates).toHaveLength(2));
    vi.useRealTimers();
    await until(() => expect(watcher.updates).toHaveLength(3));
    expect(watcher.updates.map(({ game }) => game.connectedIds)).toEqual([[], ["p1"], []]);
  });
});

test("wrong join codes are limited for each network, and a missing one is no try", async () => {
  const { gameId, seats } = await lobby(1);
  const { joinCode } = (await ok("setJoinCode", seats[0])).game.you;
  const join = (code, address) =>
    attempt("joinGame", {
      gameId,
      headers: { "CF-Connecting-IP": address },
      body: { name: "Zed", joinCode: code },
    });
  for (let n = 0; n < LIMITS.wrongJoinCodes; n++) {
    expect([await join(undefined, "192.0.2.1"), await join("UUUUUU", "192.0.2.1")]).toEqual(
      Array(2).fill("403 join_code_required"),
    );
  }
  expect([await join(joinCode, "192.0.2.1"), await join(joinCode, "192.0.2.2")]).toEqual([
    "429 rate_limited",
    "201",
  ]);
});

test("a withdrawn picture is deleted, and its URL answers 404", async () => {
  const table = await withPicture();
  const { sculpture } = await ok("withdrawMedia", { ...table.seats[0], sculptureId: "s1" });
  expect(sculpture).toMatchObject({ id: "s1", imageUrl: null, word: null });
  expect(await attempt("getMedia", table)).toBe("404 media_not_found");
  expect((await storedRows(table)).media).toEqual([]);
});

test("a deleted game leaves nothing stored, and only its host may delete it", async () => {
  const table = await withPicture();
  const [host, guest] = table.seats;
  const stream = await socket(guest);
  expect(await attempt("deleteGame", guest)).toBe("403 not_host");
  expect(await attempt("deleteGame", host)).toBe("204");
  expect(await stream.end()).toEqual({ code: 4404, reason: "game_expired" });
  expect([await attempt("deleteGame", host), await attempt("getMedia", table)]).toEqual(
    Array(2).fill("404 game_not_found"),
  );
  const left = async (storage) => [storage.sql.databaseSize, await storage.getAlarm()];
  expect(await inStorage(table, left)).toEqual(await inStorage({ gameId: "never a game" }, left));
});
