import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/protocol/limits";
import { attempt, call, inPlay, lobby, ok, outcomeOf, seatIn, watch } from "./api";
import { later, restart, storedRows } from "./room";
import { poll, socket, sse, untilHeld } from "./streams";

const REPLACED = "401 token_replaced";

afterEach(() => vi.useRealTimers());

test("after a recovery, an old token, an old key and an old socket get nothing", async () => {
  const creation = { key: crypto.randomUUID(), body: { name: "Ada" } };
  const { game, token, playerId } = await ok("createGame", creation);
  const old = { gameId: game.id, token, playerId };
  const write = { ...old, key: "hello", body: { text: "Hello" } };
  const { version } = (await ok("sendMessage", write)).game;
  const streams = [await socket(old), await sse(old)];
  const polling = poll({ ...old, after: version });
  await untilHeld(old, 3);

  const recovery = await ok("recoverSeat", old);
  expect(recovery).toMatchObject({
    consentsNeeded: 0,
    events: [{ type: "seat_recovered", playerId }],
  });
  for (const stream of streams) {
    expect(await stream.end()).toEqual({ code: 4401, reason: "token_replaced" });
    expect(stream.events.at(-1).seq).toBe(version);
  }
  expect(outcomeOf(await polling)).toBe(REPLACED);
  for (const _life of [1, 2]) {
    expect(await attempt("getGame", old)).toBe(REPLACED);
    expect(await attempt("sendMessage", write)).toBe(REPLACED);
    expect(await attempt("createGame", creation)).toBe(REPLACED);
    expect(await attempt("recoverSeat", old)).toBe(REPLACED);
    expect(outcomeOf(await socket(old))).toBe(REPLACED);
    await restart(old);
  }
  expect((await ok("getGame", { ...old, token: recovery.token })).you).toMatchObject({
    playerId,
    isHost: true,
  });
  expect(JSON.stringify(await storedRows(old))).not.toContain(recovery.token);
});

test("the old token may repeat that one call, until the new token is used", async () => {
  const { seats } = await inPlay();
  const keyed = { ...seats[1], key: "1" };
  const { token, events } = await ok("recoverSeat", keyed);
  await restart(keyed);
  expect(await ok("recoverSeat", keyed)).toMatchObject({ token, events });
  expect(await attempt("recoverSeat", { ...keyed, key: "2" })).toBe(REPLACED);
  await ok("getGame", { ...keyed, token });
  expect(await attempt("recoverSeat", keyed)).toBe(REPLACED);
});

test.each([
  ["a player", { name: "Ada" }, "seat_recovered"],
  ["a host who doesn't play", {}, "host_token_replaced"],
])("%s replaces their token, and may ask again until it is used", async (_who, body, type) => {
  const old = { ...seatIn(await ok("createGame", { body })), key: "1" };
  const other = seatIn(await ok("joinGame", { gameId: old.gameId, body: { name: "Bo" } }));
  const stream = await socket(old);
  const { token, events } = await ok("replaceToken", old);
  expect(events).toMatchObject([{ type }]);
  expect(await stream.end()).toEqual({ code: 4401, reason: "token_replaced" });
  await restart(old);
  expect(await ok("replaceToken", old)).toMatchObject({ token, events });
  expect(await attempt("replaceToken", { ...old, key: "2" })).toBe(REPLACED);
  expect(await attempt("getGame", old)).toBe(REPLACED);
  expect((await ok("getGame", { ...old, token })).you.isHost).toBe(true);
  expect(await attempt("replaceToken", old)).toBe(REPLACED);
  expect(await attempt("getGame", other)).toBe("200");
});

test("two others recover a silent seat in the open, and the last gets its secrets", async () => {
  const table = await inPlay(3, { seatRecovery: true });
  const [ada, bo, { playerId }] = table.seats;
  const [first, second] = [ada, bo].map((seat) => ({ ...seat, playerId, key: "k" }));
  expect(await attempt("recoverSeat", first)).toBe("409 seat_in_use");
  later(60);
  expect(await ok("recoverSeat", first)).toMatchObject({ token: null, consentsNeeded: 1 });
  expect((await watch(table)).consents).toHaveLength(1);
  const { token } = await ok("recoverSeat", second);
  expect([(await ok("recoverSeat", first)).token, (await ok("recoverSeat", second)).token]).toEqual(
    [null, token],
  );
  expect((await ok("getGame", { ...table, token })).sculptures.at(-1).word).toBe("castle of p3");
  expect((await ok("recoverSeat", second)).token).toBeNull();
});

test.each([
  ["closes", (stream) => stream.hangUp()],
  ["is lost in a crash", () => {}],
])(
  "a seat is in use until a minute after its stream %s, though the room sleeps",
  async (_how, end) => {
    const table = await inPlay(3, { seatRecovery: true });
    const [ada, , cy] = table.seats;
    const consent = () => call("recoverSeat", { ...ada, playerId: cy.playerId }).then(outcomeOf);
    const stream = await socket(cy);
    later(70);
    expect(await consent()).toBe("409 seat_in_use");
    await end(stream);
    await restart(table);
    expect(await consent()).toBe("409 seat_in_use");
    later(59);
    expect(await consent()).toBe("409 seat_in_use");
    later(2);
    expect(await consent()).toBe("200");
  },
);

test("a socket whose heartbeats have stopped doesn't keep a seat in use", async () => {
  const table = await inPlay(3, { seatRecovery: true });
  const [ada, , cy] = table.seats;
  await (await socket(cy)).ping();
  later(80);
  expect((await watch(table)).connectedIds).toEqual([]);
  expect(await attempt("recoverSeat", { ...ada, playerId: cy.playerId })).toBe("200");
});

test("wrong join codes stay counted while the room sleeps", async () => {
  const table = await lobby(1);
  const { joinCode } = (await ok("setJoinCode", table.seats[0])).game.you;
  const headers = { "CF-Connecting-IP": "203.0.113.9" };
  const join = (code) =>
    attempt("joinGame", { ...table, headers, body: { name: "Bo", joinCode: code } });
  for (let tries = 0; tries < LIMITS.wrongJoinCodes; tries++) await join("UUUUUU");
  await restart(table);
  expect(await join(joinCode)).toBe("429 rate_limited");
  expect(JSON.stringify(await storedRows(table))).not.toContain("203.0.113.9");
  later(60);
  expect(await join(joinCode)).toBe("201");
});
