/** A draft with clay. test/node/clay.test.ts has what the drawing looks like. */

import { env } from "cloudflare:test";
import { expect, onTestFinished, test, vi } from "vitest";
import mug from "../../examples/clay/mug.json";
import { drawPicture } from "../../src/client/bots/pictures";
import { attempt, call, eventsOf, lobby, ok, outcomeOf, watch } from "./api";
import { run, storedRows } from "./room";
import { configure, socket, until } from "./streams";

const needle = { lumps: [{ form: "ball", at: [0, 0, 0], size: [9, 0, 0] }] };
const draft = (clay = needle, more = {}) => ({ body: { word: "needle", clay, ...more } });
const fileOf = (table, url) => call("getMedia", { ...table, mediaId: url.split("/").at(-1) });
const filesOf = async (table) =>
  (await storedRows(table)).media.map(({ id }) => id.split(".")[1]).sort();

async function studio(players = 3) {
  const table = await lobby(players);
  await ok("startGame", table.seats[0]);
  return table.seats;
}

/** Counts the calls to the object that draws. `before` runs ahead of each. */
function watchDrawings(before = () => {}) {
  const { CLAY } = env;
  const calls = [];
  const prototype = Object.getPrototypeOf(CLAY);
  const { getByName } = prototype;
  const spy = vi.spyOn(prototype, "getByName").mockImplementation(function (name) {
    const stub = getByName.call(this, name);
    const draw = async (...args) => {
      calls.push(args);
      await before();
      return stub.draw(...args);
    };
    return `${stub.id}` === `${CLAY.idFromName(name)}` ? { draw } : stub;
  });
  onTestFinished(() => spy.mockRestore());
  return calls;
}

test("one request gives a picture, a model and the lumps, in the sculptor's colour and in secret", async () => {
  const [ada, bo] = await studio();
  const drawings = watchDrawings();
  const { sculpture } = await ok("addSculpture", { ...bo, ...draft(mug) });
  const files = await Promise.all(
    [sculpture.imageUrl, sculpture.modelUrl, sculpture.clayUrl].map((url) => fileOf(bo, url)),
  );
  expect(files.map(({ headers }) => headers.get("Content-Type"))).toEqual([
    "image/png",
    "model/gltf-binary",
    "application/vnd.barbarossa.clay+json",
  ]);
  expect([files[2].body, drawings[0][1]]).toEqual([mug, "yellow"]);
  expect(JSON.stringify([await eventsOf(ada), await watch(ada)])).not.toContain("/media/");
  expect(JSON.stringify((await storedRows(ada)).log)).not.toContain("lumps");
});

test("a repeat and a refused request draw nothing", async () => {
  const [ada, bo] = await studio();
  const first = await ok("addSculpture", { ...ada, key: "1", ...draft() });
  const drawings = watchDrawings();
  expect((await ok("addSculpture", { ...ada, key: "1", ...draft() })).sculpture).toEqual(
    first.sculpture,
  );
  expect([
    await attempt("addSculpture", { ...ada, key: "1", ...draft(mug) }),
    await attempt("replaceSculpture", { ...bo, sculptureId: "s1", ...draft() }),
    await attempt("addSculpture", { ...ada, token: "wrong", ...draft() }),
  ]).toEqual(["422 idempotency_key_reused", "404 sculpture_not_found", "401 unauthorized"]);
  expect(drawings).toEqual([]);
});

test("twins at once make one draft with one set of files", async () => {
  const [ada] = await studio();
  const twins = await Promise.all(
    [1, 2].map(() => ok("addSculpture", { ...ada, key: "1", ...draft() })),
  );
  expect(twins[0].sculpture).toEqual(twins[1].sculpture);
  expect(await filesOf(ada)).toEqual(["glb", "json", "png"]);
});

test("a reworked draft keeps its id, and its files unless it has new clay", async () => {
  const [ada] = await studio();
  const { sculpture } = await ok("addSculpture", {
    ...ada,
    ...draft(needle, { aliases: ["pin"] }),
  });
  const rework = async (body) =>
    (await ok("replaceSculpture", { ...ada, sculptureId: "s1", body })).sculpture;
  expect(await rework({ word: "nail" })).toEqual({ ...sculpture, word: "nail", aliases: [] });
  const uploaded = await ok("uploadImage", {
    ...ada,
    sculptureId: "s1",
    raw: drawPicture("oval", "red"),
  });
  expect(uploaded.sculpture).toMatchObject({
    modelUrl: sculpture.modelUrl,
    clayUrl: sculpture.clayUrl,
  });
  const redrawn = await rework(draft().body);
  expect([
    (await fileOf(ada, sculpture.clayUrl)).status,
    (await fileOf(ada, redrawn.clayUrl)).status,
  ]).toEqual([404, 200]);
  expect(await filesOf(ada)).toEqual(["glb", "json", "png"]);
  await ok("removeSculpture", { ...ada, sculptureId: "s1" });
  expect(await filesOf(ada)).toEqual([]);
});

test.each([
  ["withdrawMedia", { sculptureId: "s1" }],
  ["withdrawContent", { playerId: "p2" }],
])("%s deletes all three files", async (operationId, target) => {
  const [ada, bo] = await studio(4);
  await ok("addSculpture", { ...bo, ...draft() });
  await ok("addSculpture", { ...bo, body: { word: "egg", description: "Oval" } });
  await ok("finishSculpting", bo);
  await ok("endGame", ada);
  const { game } = await ok(operationId, { ...ada, ...target });
  expect([game.sculptures[0].clayUrl, await filesOf(ada)]).toEqual([null, []]);
});

test.each([
  [
    "its player is removed meanwhile",
    "401 seat_removed",
    ([ada, bo]) => ok("removePlayer", { ...ada, playerId: bo.playerId }),
  ],
  ["the drawing fails", "503 unavailable", () => Promise.reject(new Error("Reset"))],
  [
    "the commit fails",
    "503 unavailable",
    ([ada]) =>
      run(ada, "CREATE TRIGGER broken BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'full'); END"),
  ],
  [
    "its files are over the budget",
    "413 media_budget_spent",
    () => configure("GAME_MEDIA_BYTES", 4000),
  ],
])("nothing is left if %s", async (_what, outcome, meanwhile) => {
  const seats = await studio(4);
  watchDrawings(() => meanwhile(seats));
  expect(await attempt("addSculpture", { ...seats[1], ...draft() })).toBe(outcome);
  expect([
    await filesOf(seats[0]),
    (await eventsOf(seats[0])).filter(({ type }) => type === "sculpture_added"),
  ]).toEqual([[], []]);
});

test("over a socket, the room plays on while the clay is drawn", async () => {
  const [ada, bo] = await studio();
  const stream = await socket({ ...ada, headers: { "Sec-WebSocket-Protocol": "barbarossa.v2" } });
  let isReleased = false;
  const drawings = watchDrawings(async () => {
    while (!isReleased) await scheduler.wait(5);
  });
  const action = { id: "1", operationId: "addSculpture", input: draft().body, idempotencyKey: "1" };
  stream.send(JSON.stringify(action));
  await until(() => expect(drawings).toHaveLength(1));
  await ok("sendMessage", { ...bo, body: { text: "Still here" } });
  isReleased = true;
  await until(() => expect(stream.answers).toMatchObject([{ status: 201 }]));
  const { sculpture } = await ok("addSculpture", { ...ada, key: "1", ...draft() });
  expect([sculpture, drawings.length]).toEqual([stream.answers[0].body.sculpture, 1]);
});

test.each([
  [{ form: "ball", at: [0, 0, 0] }, "/size", /required/],
  [{ form: "ball", at: [0, 0], size: [1, 1, 1] }, "/at", /three numbers/],
  [{ form: "ball", at: [0, 0, 1e300], size: [1, 1, 1] }, "/at/2", /big/],
  [{ form: "ball", at: [0, 0, 0], size: [1, -1, 1] }, "/size/1", /small/],
  [{ form: "sphere", at: [0, 0, 0], size: [1, 1, 1] }, "/form", /ball/],
  [
    {
      form: "roll",
      path: [
        [0, 0, 0],
        [1, 1, 1],
      ],
      thickness: 1,
      at: [0, 0, 0],
    },
    "/at",
    /only `path` and `thickness`/,
  ],
])("the lump %j is refused at %s", async (lump, pointer, detail) => {
  const [ada] = await studio();
  const { body } = await call("addSculpture", { ...ada, ...draft({ lumps: [lump] }) });
  expect(body.errors).toMatchObject([
    { pointer: `/clay/lumps/0${pointer}`, detail: expect.stringMatching(detail) },
  ]);
});

test("null in a lump is a field that is left out", async () => {
  const [ada] = await studio();
  const lumps = [{ ...needle.lumps[0], turn: null, path: null, thickness: null, isHollow: null }];
  const { sculpture } = await ok("addSculpture", { ...ada, ...draft({ lumps, view: null }) });
  expect((await fileOf(ada, sculpture.clayUrl)).body).toEqual(needle);
});

test("clay with nothing to see says why, and a seat may have only so much drawn", async () => {
  const [ada] = await studio();
  const hollow = draft({ lumps: [{ ...needle.lumps[0], isHollow: true }] });
  const first = await call("addSculpture", { ...ada, ...hollow });
  expect([outcomeOf(first), first.body.detail]).toEqual([
    "422 invalid_clay",
    expect.stringMatching(/hollow/),
  ]);
  // The local limiter forgets all at its window's edge, which may fall in between.
  const outcomes = [];
  for (let tries = 0; tries < 41; tries++)
    outcomes.push(await attempt("addSculpture", { ...ada, ...hollow }));
  expect(outcomes).toContain("429 rate_limited");
});
