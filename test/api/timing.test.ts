import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  attempt,
  call,
  eventsOf,
  inPlay,
  landOnQuestion,
  lobby,
  ok,
  outcomeOf,
  watch,
} from "./api";
import { alarmOf, inStorage, restart, runRoomAlarm, storedRows } from "./room";

/** A window that closes only once everyone has thrown. */
const LONG_WINDOW = { lightningWindowMs: 30_000 };

async function rollOffOf(table) {
  const ordered = (await eventsOf(table)).filter(({ type }) => type === "lightning_ordered");
  expect(ordered).toHaveLength(1);
  return { order: ordered[0].order, rolls: ordered[0].rolls };
}

async function throwInTurn(seats) {
  for (const seat of seats) await ok("throwLightning", seat);
}

describe("races", () => {
  test("six players throw at once, and each pays once", async () => {
    const table = await inPlay(6, LONG_WINDOW);
    await Promise.all(table.seats.map((seat) => ok("throwLightning", seat)));
    const { order } = await rollOffOf(table);
    const game = await watch(table);
    expect(order.toSorted()).toEqual(table.seats.map(({ playerId }) => playerId));
    expect(game.players.map(({ lightningLeft }) => lightningLeft)).toEqual([2, 2, 2, 2, 2, 2]);
    expect(game.lightningQueue).toEqual(order.map((playerId) => ({ playerId, count: 1 })));
    expect(game.waiting).toMatchObject({ kind: "lightning_use", playerIds: [order[0]] });
  });

  test("the dice alone order the throws, however they arrive", async () => {
    const atOnce = await inPlay(3, LONG_WINDOW);
    await Promise.all(atOnce.seats.map((seat) => ok("throwLightning", seat)));
    const rollOff = await rollOffOf(atOnce);
    const firstRolls = rollOff.order.map(
      (id) => rollOff.rolls.find((r) => r.playerId === id).value,
    );
    expect(firstRolls).toEqual(firstRolls.toSorted().toReversed());

    for (const arrival of ["012", "021", "102", "120", "201", "210"]) {
      const table = await inPlay(3, LONG_WINDOW);
      await throwInTurn([...arrival].map((index) => table.seats[index]));
      expect(await rollOffOf(table), arrival).toEqual(rollOff);
    }
  });

  test("20 joins for 3 seats seat exactly 3", async () => {
    const { gameId } = await lobby(1, { maxPlayers: 4 });
    const joins = await Promise.all(
      Array.from({ length: 20 }, (_, n) => call("joinGame", { gameId, body: { name: `No ${n}` } })),
    );
    const expected = [...Array(3).fill("201"), ...Array(17).fill("409 game_full")];
    expect(joins.map(outcomeOf).sort()).toEqual(expected);
    const seated = joins.flatMap(({ body }) => body.playerId ?? []);
    expect(seated.sort()).toEqual(["p2", "p3", "p4"]);
    expect((await watch({ gameId })).players).toHaveLength(4);
  });

  test("five throws at once by one player spend only the three tokens", async () => {
    const { seats } = await inPlay(3, LONG_WINDOW);
    const throws = Array.from({ length: 5 }, () => attempt("throwLightning", seats[1]));
    const refusal = "409 not_enough_lightning";
    expect((await Promise.all(throws)).sort()).toEqual(["200", "200", "200", refusal, refusal]);
  });
});

describe("waitingId", () => {
  test("keeps a double tap from spending the next decision", async () => {
    const table = await inPlay();
    const [, bo] = table.seats;
    const { game } = await ok("throwLightning", { ...bo, body: { count: 2 } });
    const query = { waitingId: game.waiting.id };
    const tap = () =>
      attempt("askLetter", { ...bo, query, body: { sculptureId: "s1", position: 1 } });
    expect((await Promise.all([tap(), tap()])).sort()).toEqual(["201", "409 stale_decision"]);
    expect((await watch(table)).waiting).toMatchObject({ kind: "lightning_use", usesLeft: 1 });
  });

  test("never makes a throw stale", async () => {
    const table = await inPlay();
    const [ada] = table.seats;
    const query = { waitingId: (await watch(table)).waiting.id };
    await landOnQuestion(ada);
    expect(await attempt("passAction", { ...ada, query })).toBe("409 stale_decision");
    expect(await attempt("throwLightning", { ...ada, query })).toBe("200");
  });
});

describe("the lightning window", () => {
  // Any request would close an overdue window itself, so this looks only at storage.
  const closing = (table) =>
    vi.waitUntil(
      async () => JSON.stringify(await storedRows(table)).includes("lightning_window_closed"),
      { timeout: 20_000 },
    );

  function pinClockAt(time) {
    vi.setSystemTime(time);
    onTestFinished(() => vi.useRealTimers());
  }

  test("is closed by the alarm with no request", async () => {
    const table = await inPlay(3, { lightningWindowMs: 400 });
    const { game } = await ok("throwLightning", table.seats[1]);
    expect(game.waiting.kind).toBe("lightning_window");
    await closing(table);

    const [closed] = await eventsOf(table, game.version);
    expect(closed.type).toBe("lightning_window_closed");
    expect(Date.parse(closed.at)).toBeGreaterThanOrEqual(Date.parse(game.waiting.deadline));
    expect((await watch(table)).waiting).toMatchObject({
      kind: "lightning_use",
      playerIds: ["p2"],
    });
  });

  // These windows are long, so that the real alarm can't fire in the middle of a test's steps.
  test("is closed by the alarm after a restart too", async () => {
    const table = await inPlay(3, LONG_WINDOW);
    const { waiting } = (await ok("throwLightning", table.seats[1])).game;
    await restart(table);
    expect(await alarmOf(table)).toBe(Date.parse(waiting.deadline));
    pinClockAt(waiting.deadline);
    await runRoomAlarm(table);
    await closing(table);
  });

  test("is closed by a read if the alarm is lost", async () => {
    const table = await inPlay(3, LONG_WINDOW);
    const { waiting } = (await ok("throwLightning", table.seats[1])).game;
    await inStorage(table, (storage) => storage.deleteAlarm());
    pinClockAt(waiting.deadline);
    expect((await watch(table)).waiting.kind).toBe("lightning_use");
  });

  test("stays open across a restart, with its throws and its deadline", async () => {
    const table = await inPlay(3, LONG_WINDOW);
    const [ada, bo, cy] = table.seats;
    const { game } = await ok("throwLightning", bo);
    await restart(table);
    expect(await ok("getGame", bo)).toEqual({ ...game, serverTime: expect.any(String) });
    await throwInTurn([cy, ada]);
    expect((await rollOffOf(table)).order.toSorted()).toEqual(["p1", "p2", "p3"]);
  });

  test("orders two throws at once by the die, though the room is then evicted", async () => {
    const table = await inPlay(3, LONG_WINDOW);
    const [, bo, cy] = table.seats;
    await Promise.all([ok("throwLightning", bo), ok("throwLightning", cy)]);
    const { waiting } = await watch(table);
    await restart(table);

    pinClockAt(waiting.deadline);
    await runRoomAlarm(table);
    await closing(table);
    const { order, rolls } = await rollOffOf(table);
    const lastRollOf = (id) => rolls.findLast(({ playerId }) => playerId === id).value;
    expect(order.toSorted()).toEqual(["p2", "p3"]);
    expect(lastRollOf(order[0])).toBeGreaterThan(lastRollOf(order[1]));
  });
});
