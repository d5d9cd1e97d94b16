import { env } from "cloudflare:test";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { gameIdFrom } from "../../src/http/game-id";
import { OPERATIONS } from "../../src/protocol/operations";
import { attempt, call, inPlay, lobby, ok } from "./api";
import { socket } from "./streams";

const THROTTLED = "429 rate_limited";
const MOST_TRIES = 250;
const MEDIA_ID = `${"0".repeat(32)}.png`;

let networks = 0;
let here = {};
beforeEach(() => {
  here = { headers: { "CF-Connecting-IP": `198.51.100.${++networks}` } };
  vi.spyOn(console, "info").mockImplementation(() => {});
});
afterEach(() => void vi.restoreAllMocks());

const madeUp = (n) => ({ gameId: gameIdFrom(`made up ${n}`), token: `wrong ${n}`, ...here });
const atOnce = (length, send) => Promise.all(Array.from({ length }, (_, n) => send(n)));

async function spendTries() {
  const outcomes = await atOnce(MOST_TRIES + 1, (n) => attempt("getGame", madeUp(n % 5)));
  expect(outcomes).toContain(THROTTLED);
}

/** The name of the room, for each call that is made to one from here on. */
function roomCalls() {
  const { GAMES } = env;
  const names = [];
  env.GAMES = { getByName: (name) => names.push(name) && GAMES.getByName(name) };
  onTestFinished(() => void Object.assign(env, { GAMES }));
  return names;
}

test("made-up ids that arrive all at once open only so many rooms", async () => {
  const rooms = roomCalls();
  const outcomes = await atOnce(400, (n) =>
    attempt(n % 2 ? "getGame" : "getMedia", { ...madeUp(n), mediaId: MEDIA_ID }),
  );
  expect(new Set(outcomes)).toEqual(new Set(["404 game_not_found", THROTTLED]));
  expect(rooms.length).toBeLessThanOrEqual(MOST_TRIES);
});

test("writes with wrong tokens to a real game are limited", async () => {
  const { gameId } = await lobby(1);
  await ok("getGame", { gameId, ...here });
  const outcomes = [];
  for (let n = 0; n <= MOST_TRIES; n++) {
    outcomes.push(await attempt("startGame", { ...madeUp(n), gameId }));
  }
  expect(outcomes).toEqual([...Array(MOST_TRIES).fill("401 unauthorized"), THROTTLED]);
  expect(await attempt("startGame", { gameId, ...here })).toBe(THROTTLED);
});

test("with no tries left, no route reaches a room, so a hit looks like a miss", async () => {
  const { gameId: real } = await lobby(1);
  const own = await ok("createGame", here);
  await spendTries();
  const rooms = roomCalls();
  for (const [id, { path }] of Object.entries(OPERATIONS)) {
    if (!path.includes("{gameId}")) continue;
    const params = Object.fromEntries([...path.matchAll(/\{(\w+)\}/g)].map(([, at]) => [at, "1"]));
    for (const gameId of [real, madeUp(0).gameId]) {
      // A token that works in one game is no pass to another.
      for (const token of [undefined, "wrong", own.token]) {
        const response = await call(id, { ...params, gameId, token, ...here });
        expect([response.status, response.headers.get("Retry-After")], id).toEqual([429, "60"]);
      }
    }
  }
  expect(rooms).toEqual([]);
});

test("a route that ignores a token doesn't vouch for it", async () => {
  const { gameId } = await lobby(1);
  await ok("joinGame", { gameId, token: "wrong", body: { name: "Bo" }, ...here });
  await spendTries();
  expect(await attempt("startGame", { gameId, token: "wrong", ...here })).toBe(THROTTLED);
});

test("players on that network play on, and the others wait a minute", async () => {
  const table = await inPlay();
  const { gameId: elsewhere } = await lobby(1);
  const seat = { ...table.seats[0], ...here };
  await ok("getGame", seat);
  await spendTries();

  const stream = await socket(seat);
  const { game } = await ok("rollDie", seat);
  expect(await stream.reach(game.version)).toHaveLength(game.version);
  const { gameId } = table;
  expect(await attempt("getGame", { gameId, ...here })).toBe("200");
  const file = { gameId, mediaId: MEDIA_ID, ...here };
  expect(await attempt("getMedia", file)).toBe("404 media_not_found");

  expect(await attempt("getGame", { gameId: elsewhere, ...here })).toBe(THROTTLED);
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  expect(await attempt("getGame", { gameId: elsewhere, ...here })).toBe("200");
});

test("a token that was only just given out works there", async () => {
  await spendTries();
  const host = await ok("createGame", here);
  const at = { gameId: host.game.id, ...here };
  const guest = await ok("joinGame", { ...at, body: { name: "Bo" } });
  const recovered = await ok("recoverSeat", {
    ...at,
    token: guest.token,
    playerId: guest.playerId,
  });
  const matched = await ok("findMatch", { body: { name: "Cy" }, ...here });
  for (const { game, token } of [host, recovered, matched]) {
    expect(await attempt("getGame", { gameId: game.id, token, ...here })).toBe("200");
  }
});

test("a token that this isolate hasn't seen works beside someone who tries ids alone", async () => {
  const [seat] = (await lobby(1)).seats;
  const guess = () => attempt("getGame", { ...madeUp(0), token: undefined });
  expect(await atOnce(MOST_TRIES, guess)).toContain(THROTTLED);
  expect(await attempt("getGame", { ...seat, ...here })).toBe("200");
});
