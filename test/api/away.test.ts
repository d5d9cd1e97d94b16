/** How the room finds out that someone has gone. test/rules/away.test.ts has what the table does then. */

import { afterEach, describe, expect, test, vi } from "vitest";
import { attempt, eventsOf, inPlay, lobby, ok, outcomeOf, watch } from "./api";
import { alarmOf, later, restart, runRoomAlarm, storedRows } from "./room";
import { poll, socket, sse, untilHeld } from "./streams";
import { hook, until, webhookOf } from "./webhooks";

afterEach(() => vi.useRealTimers());

const asking = (seat, awaySeconds = 30) => ({ ...seat, query: { awaySeconds } });
const awayIds = async (table) =>
  (await watch(table)).players.filter(({ isAway }) => isAway).map(({ id }) => id);

/** Opens a stream with the wish, and closes it. The clock stands still from then on. */
async function visit(seat, awaySeconds, open = socket) {
  await (await open(asking(seat, awaySeconds))).hangUp();
  later(0);
  // The Worker learns that an SSE client has gone when it next writes.
  if (open === sse) await ok("sendMessage", { ...seat, body: { text: "Bye" } });
  await untilHeld(seat, 0);
  await watch(seat);
}

async function awayAfter(seconds, table) {
  later(seconds);
  await runRoomAlarm(table);
  return awayIds(table);
}

describe.each(Object.entries({ socket, sse }))("with awaySeconds on a %s", (_name, open) => {
  test("a player is away that long after it ends, and back with the next", async () => {
    const table = await inPlay();
    await visit(table.seats[1], 30, open);
    expect([await awayAfter(29, table), await awayAfter(1, table)]).toEqual([[], ["p2"]]);
    const stream = await open(table.seats[1]);
    await stream.reach(1);
    expect(stream.events.slice(-2)).toMatchObject([
      { type: "player_away", byClock: true },
      { type: "player_back", byClock: false },
    ]);
  });

  test.each([4, 3601, "soon", 5.5])("%s is refused, and changes nothing", async (seconds) => {
    const table = await lobby();
    const before = await storedRows(table);
    expect(outcomeOf(await open(asking(table.seats[0], seconds)))).toBe("400 invalid_request");
    expect(await storedRows(table)).toEqual(before);
  });
});

test("any request begins the count again, or brings them back", async () => {
  const table = await inPlay();
  const [, bo] = table.seats;
  await visit(bo);
  later(20);
  await ok("getGame", bo);
  expect([await awayAfter(20, table), await awayAfter(10, table)]).toEqual([[], ["p2"]]);
  expect(await attempt("rollDie", bo)).toBe("409 not_your_turn");
  expect(await awayIds(table)).toEqual([]);
});

test("a webhook's deliveries don't keep anyone here", async () => {
  const table = await inPlay();
  const [ada, bo] = table.seats;
  await hook(bo, 204);
  await visit(bo);
  await awayAfter(30, table);
  const { game } = await ok("sendMessage", { ...ada, body: { text: "Hello?" } });
  await until(async () => (await webhookOf(bo)).deliveredThrough === game.version);
  expect(await awayIds(table)).toEqual(["p2"]);
});

test("the latest stream decides, and a poll decides nothing", async () => {
  const table = await inPlay();
  const [ada, bo] = table.seats;
  for (const seat of [ada, bo]) await visit(seat);
  await poll({ ...ada, after: (await watch(table)).version, wait: 1 });
  await (await socket(bo)).hangUp();
  await untilHeld(table, 0);
  await watch(table);
  expect(await awayAfter(30, table)).toEqual(["p1"]);
});

test("a socket ends 75 seconds after its last heartbeat, and must reconnect to be back", async () => {
  const table = await inPlay();
  later(0);
  const stream = await socket(asking(table.seats[1]));
  expect(await alarmOf(table)).toBe(Date.now() + 105_000);
  expect([await awayAfter(104, table), await awayAfter(1, table)]).toEqual([[], ["p2"]]);
  expect(await stream.end()).toEqual({ code: 4000, reason: "reconnect" });
  await untilHeld(table, 0);
  expect(await awayIds(table)).toEqual(["p2"]);
});

test("a connection that flaps writes nothing", async () => {
  const table = await inPlay();
  await visit(table.seats[1]);
  const before = [await storedRows(table), await alarmOf(table)];
  for (let flaps = 0; flaps < 4; flaps++) {
    later(20);
    await visit(table.seats[1]);
  }
  expect([await storedRows(table), await alarmOf(table)]).toEqual(before);
});

test("a restart begins everyone's count afresh, and remembers who asked", async () => {
  const table = await inPlay();
  for (const seat of table.seats.slice(1)) await socket(asking(seat));
  later(60);
  await restart(table);
  expect(await awayAfter(100, table)).toEqual([]);
  await socket(asking(table.seats[1]));
  expect(await awayAfter(30, table)).toEqual(["p3"]);
});

test.each([
  ["goes on while the room sleeps", 570, ["p2"]],
  ["begins afresh if it ran out in an outage", 700, []],
])("a long count %s", async (_what, seconds, expected) => {
  const table = await lobby();
  await visit(table.seats[1], 600);
  await awayAfter(30, table);
  expect(await alarmOf(table)).toBe(Date.now() + 570_000);
  await restart(table);
  expect(await awayAfter(seconds, table)).toEqual(expected);
});

test("a spectator, or a host who doesn't play, is never away", async () => {
  const { game, token } = await ok("createGame");
  const table = { gameId: game.id };
  const before = await storedRows(table);
  for (const viewer of [table, { ...table, token }]) await visit(viewer);
  await awayAfter(60, table);
  expect([await storedRows(table), await eventsOf(table, game.version)]).toEqual([before, []]);
});
