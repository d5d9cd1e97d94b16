import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits";
import { call, eventsOf, inPlay, lobby, ok, watch } from "./api";
import { checkResponse } from "./contract";
import { restart } from "./room";
import { lower, socket, until } from "./streams";

const BOTH = { "Sec-WebSocket-Protocol": "barbarossa.v1, barbarossa.v2" };

/** A seat's socket, with `act`, which gives an action's answer. */
async function acting(seat) {
  const stream = await socket({ ...seat, headers: BOTH });
  let sent = 0;
  stream.act = async (operationId, input, idempotencyKey) => {
    const id = `m${++sent}`;
    stream.send(JSON.stringify({ id, operationId, input, idempotencyKey }));
    await until(() => expect(stream.answers.map((each) => each.id)).toContain(id));
    return stream.answers.find((each) => each.id === id);
  };
  return stream;
}

/** Without what differs between any two requests. */
const comparable = ({ status, body }) =>
  JSON.stringify({ status, body }, (key, value) =>
    /^(requestId|serverTime|expiresAt|connectedIds)$/.test(key) ? undefined : value,
  );

test("v2 is chosen for a seat that offers it, and v1 for a spectator", async () => {
  const { gameId, seats } = await lobby();
  const chosen = async (viewer) => (await acting(viewer)).headers.get("Sec-WebSocket-Protocol");
  expect([await chosen(seats[0]), await chosen({ gameId })]).toEqual([
    "barbarossa.v2",
    "barbarossa.v1",
  ]);
});

test.each([
  [
    "a spectator",
    ({ gameId }) => ({ gameId, headers: { "Sec-WebSocket-Protocol": "barbarossa.v2" } }),
  ],
  ["a seat on v1", (seat) => ({ ...seat, headers: { "Sec-WebSocket-Protocol": "barbarossa.v1" } })],
])("%s can't act", async (_who, viewerOf) => {
  const table = await lobby();
  const stream = await socket(viewerOf(table.seats[0]));
  stream.send(JSON.stringify({ id: "1", operationId: "startGame" }));
  expect([await stream.end(), (await watch(table)).phase]).toEqual([
    { code: 4400, reason: "receive_only" },
    "lobby",
  ]);
});

test("an action is answered as by REST, reaches the others, and shares its key with REST", async () => {
  const { seats } = await inPlay();
  const [own, other] = [await acting(seats[0]), await socket(seats[1])];
  const { waiting } = await watch(seats[0]);
  const paid = await own.act("spendGems", { gems: 6, waitingId: waiting.id, narrate: "en" }, "one");
  const query = { waitingId: waiting.id, narrate: "en" };
  const again = await call("spendGems", { ...seats[0], body: { gems: 6 }, query, key: "one" });
  expect([comparable(again), again.headers.get("Idempotent-Replayed")]).toEqual([
    comparable(paid),
    "true",
  ]);
  await other.reach(paid.body.game.version);

  const input = { sculptureId: "s4", text: "Is it alive?" };
  const asked = await call("askQuestion", { ...seats[0], body: input, key: "two" });
  const repeated = await own.act("askQuestion", input, '"two"');
  expect([comparable(repeated), repeated.isReplay]).toEqual([comparable(asked), true]);
  checkResponse("askQuestion", { ...repeated, headers: asked.headers });
  expect((await own.act("passAction", {}, "two")).body.code).toBe("idempotency_key_reused");
});

test.each([
  ["passAction", {}],
  ["rollDie", { query: { waitingId: "w1" } }],
  ["rollDie", { query: { narrate: "tlh" } }],
  ["rollDie", { body: { typo: 1 } }],
  ["rollDie", { body: { gameId: "0000000000" } }],
  ["spendGems", { body: { gems: "six" } }],
  ["spendGems", { body: {} }],
  ["throwLightning", { body: { count: 4 } }],
  ["removePlayer", { path: { playerId: "p9" } }],
  ["answerQuestion", { path: { questionId: "?" }, body: { answer: "yes" } }],
  ["sendMessage", { body: { text: "\u202e" } }],
])("%s with %j gets the problem that REST gives", async (operationId, { path, query, body }) => {
  const { seats } = await inPlay();
  const answer = await (await acting(seats[0])).act(operationId, { ...path, ...query, ...body });
  expect(answer.status).toBeGreaterThanOrEqual(400);
  expect(comparable(answer)).toBe(
    comparable(await call(operationId, { ...seats[0], ...path, query, body })),
  );
});

test("null means absent, and what isn't for a socket is refused by name", async () => {
  const stream = await acting((await inPlay()).seats[0]);
  for (const operationId of ["rematch", "deleteGame", "uploadImage", "getGame", "__proto__"]) {
    expect((await stream.act(operationId)).body.errors).toMatchObject([
      { pointer: "/operationId" },
    ]);
  }
  stream.send(JSON.stringify({ id: 7, operationId: "rollDie" }));
  await until(() =>
    expect(stream.answers.at(-1)).toMatchObject({
      id: "7",
      body: { errors: [{ pointer: "/id" }] },
    }),
  );
  expect((await stream.act("throwLightning", { count: null, narrate: null }, null)).status).toBe(
    200,
  );
});

test("an answered action survives a crash", async () => {
  const { seats } = await inPlay();
  const { body } = await (await acting(seats[0])).act("rollDie");
  await restart(seats[0]);
  expect(await eventsOf(seats[0], body.events[0].seq - 1)).toEqual(body.events);
});

describe("an action that closes its own socket is answered first", () => {
  test("leaving", async () => {
    const stream = await acting((await lobby()).seats[1]);
    expect((await stream.act("removePlayer", { playerId: "p2" })).status).toBe(200);
    expect((await stream.end()).reason).toBe("seat_removed");
  });

  test("the last of a stream's bytes, which answers use up too", async () => {
    const stream = await acting((await lobby()).seats[1]);
    lower("streamBytes", 4 * (stream.messages.join().length + 20_000));
    let answers = 0;
    for (; !stream.closed && answers < 100; answers++) {
      stream.send(
        JSON.stringify({
          id: "1",
          operationId: "sendMessage",
          input: { text: "Hi" },
          idempotencyKey: "same",
        }),
      );
      await until(() => expect(stream.closed || stream.answers.length > answers).toBeTruthy());
    }
    expect([(await stream.end()).reason, answers < 100]).toEqual(["reconnect", true]);
  });
});

test("a socket of a replaced token can do nothing more", async () => {
  const table = await lobby();
  const stream = await acting(table.seats[0]);
  await ok("recoverSeat", table.seats[0]);
  expect((await stream.end()).reason).toBe("token_replaced");
});

test.each([
  ["lists", (depth) => "[".repeat(depth) + "]".repeat(depth)],
  ["objects", (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`],
])("%s nested too deeply get REST's answer, from the same depth on", async (_what, nested) => {
  const [seat] = (await lobby()).seats;
  const stream = await acting(seat);
  const codes = [];
  for (const [index, depth] of [7, 8, 9000].entries()) {
    const raw = `{"text":${nested(depth)}}`;
    stream.send(`{"id":"1","operationId":"sendMessage","input":${raw}}`);
    await until(() => expect(stream.answers).toHaveLength(index + 1));
    const { status, body } = await call("sendMessage", { ...seat, raw });
    expect(stream.answers[index]).toMatchObject({ status, body: { errors: body.errors } });
    codes.push(body.errors[0].code);
  }
  expect(codes).toEqual(["invalid_type", "too_deep", "too_deep"]);
});

describe("a bad message closes its own socket, and no other", () => {
  test.each([
    ["text", "roll", 4400, "malformed"],
    ["no id", '{"operationId":"rollDie"}', 4400, "malformed"],
    ["bytes", new Uint8Array(3), 4400, "malformed"],
    ["too long", " ".repeat(LIMITS.socketMessageLength + 1), 4413, "too_long"],
  ])("%s", async (_what, message, code, reason) => {
    const { seats } = await inPlay();
    const [bad, good] = [await acting(seats[0]), await acting(seats[0])];
    bad.send(message);
    expect(await bad.end()).toEqual({ code, reason });
    expect((await good.act("rollDie")).status).toBe(200);
  });

  test("too many", async () => {
    const { seats } = await lobby();
    const [flooding, other] = [await acting(seats[1]), await acting(seats[0])];
    const refused = JSON.stringify({ id: "1", operationId: "startGame" });
    // The local limiter forgets all at its window's edge, which may fall in between.
    for (let sent = 0; sent < 2100; sent++) flooding.send(refused);
    expect(await flooding.end()).toEqual({ code: 4420, reason: "too_fast" });
    expect(flooding.answers.at(-1)).toMatchObject({ status: 429, retryAfterSeconds: 10 });
    expect((await other.act("startGame")).status).toBe(200);
  });
});
