import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { verifyRecord } from "../../src/client/verify";
import { FORMAT } from "../../src/room/storage/format";
import { attempt, call, eventsOf, ok, playToEnd, watch } from "./api";
import { inStorage, restart } from "./room";

const FIXTURES = import.meta.glob("../fixtures/format-*/*.json", {
  eager: true,
  import: "default",
});

const bytesOf = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));

/** Leaves the room as a deployment finds it: this storage, and nothing in memory. */
async function load(fixture, isSnapshotKept) {
  vi.setSystemTime(fixture.capturedAt);
  await inStorage(fixture, async (storage) => {
    // Alarms go by the real clock, for which a fixture's deadlines are past: they'd ring for ever.
    vi.spyOn(Object.getPrototypeOf(storage), "setAlarm").mockResolvedValue(undefined);
    await storage.deleteAll();
    for (const statement of fixture.storage.schema) storage.sql.exec(statement);
    for (const [table, rows] of Object.entries(fixture.storage.rows)) {
      for (const row of rows) {
        const cells = row.map((cell) => (cell?.base64 ? bytesOf(cell.base64).buffer : cell));
        storage.sql.exec(`INSERT INTO ${table} VALUES (${cells.map(() => "?")})`, ...cells);
      }
    }
    if (!isSnapshotKept) storage.sql.exec("UPDATE game SET snapshot_shape = NULL, snapshot = NULL");
    await storage.sync();
  });
  await restart(fixture);
}

/** Finishes whatever sculpting is left, and gives every word. */
async function sculptTheRest(fixture) {
  const words = { ...fixture.words };
  if ((await watch(fixture)).phase === "lobby") await ok("startGame", fixture.seats[0]);
  for (const seat of fixture.seats) {
    const { players, sculptures, board } = await ok("getGame", seat);
    if (players.find(({ id }) => id === seat.playerId).ready) continue;
    const made = sculptures.filter(({ sculptorId }) => sculptorId === seat.playerId).length;
    for (const thing of ["drum", "kite", "sled"].slice(made, board.sculpturesEach)) {
      const body = { word: `${thing} of ${seat.playerId}`, description: "A lump of clay" };
      words[(await ok("addSculpture", { ...seat, body })).sculpture.id] = body.word;
    }
    await ok("finishSculpting", seat);
  }
  return words;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("today's format has a fixture for every stage: run `npm run fixtures`", () => {
  const [lobby, sculpting, playing, lightning, finished] = [
    "lobby",
    "sculpting",
    "playing",
    "mid-lightning",
    "finished",
  ].map((stage) => FIXTURES[`../fixtures/format-${FORMAT}/${stage}.json`]);
  const phases = [lobby, sculpting, playing, finished].map(({ shown }) => shown[0].game.phase);
  expect(phases).toEqual(["lobby", "sculpting", "playing", "finished"]);
  expect(sculpting.storage.rows.media).not.toEqual([]);
  expect(playing.storage.rows.game[0]).not.toContain(null);
  expect(lightning.shown[0].game).toMatchObject({
    waiting: { kind: "lightning_use" },
    lightningQueue: [{ count: 1 }, { count: 1 }],
  });
});

const CASES = Object.entries(FIXTURES).flatMap(([path, fixture]) => {
  const name = path.replace("../fixtures/", "");
  return [
    [`${name}, as stored`, fixture, true],
    [`${name}, without a snapshot`, fixture, false],
  ];
});

describe.each(CASES)("%s", (_name, fixture, isSnapshotKept) => {
  const { gameId, shown, writes } = fixture;

  beforeEach(() => load(fixture, isSnapshotKept));

  test("opens whole, and can be played to the end", async () => {
    for (const { token, game, events } of shown) {
      // The expiry follows the operator's settings, which are not stored.
      const { serverTime: _now, expiresAt: _expiry, ...lasting } = game;
      const opened = await ok("getGame", { gameId, token });
      // Actions that were added since come after those that there were.
      opened.you?.legalActions.splice(game.you.legalActions.length);
      expect(opened).toMatchObject(lasting);
      expect(await eventsOf({ gameId, token })).toMatchObject(events);
    }

    for (const { operationId, file, answer, ...sent } of writes) {
      const headers = { "Content-Type": "application/octet-stream" };
      const upload = file && { raw: bytesOf(file), headers };
      expect(await ok(operationId, { ...sent, ...upload })).toMatchObject(answer);
    }
    expect((await watch(fixture)).version).toBe(shown[0].game.version);
    expect(await attempt("getGame", { gameId, token: "no seat's" })).toBe("401 unauthorized");

    // The bots' pictures have no metadata to strip, so they are served as they were sent.
    for (const { file, sculptureId, token } of writes.filter(({ file }) => file)) {
      const { sculptures } = await ok("getGame", { gameId, token });
      const { imageUrl } = sculptures.find(({ id }) => id === sculptureId);
      const { body } = await call("getMedia", { gameId, mediaId: imageUrl.split("/").at(-1) });
      expect(body).toEqual(bytesOf(file));
    }

    const words = await sculptTheRest(fixture);
    await playToEnd({ ...fixture, words });
    const record = await ok("getRecord", { gameId });
    expect(Object.fromEntries(record.sculptures.map(({ id, word }) => [id, word]))).toEqual(words);
    expect(verifyRecord(record).commitment).toBe(shown[0].game.dice.commitment);
  });
});

test("a game from format 1 can use all that was added since", async () => {
  const fixture = FIXTURES["../fixtures/format-1/playing.json"];
  await load(fixture, true);
  const [host, guest, other] = fixture.seats;
  await ok("sendMessage", { ...guest, body: { text: "Still here" } });
  await ok("setJoinCode", host);
  await ok("adjustSettings", { ...host, body: { lightningWindowSeconds: 3600 } });
  await ok("throwLightning", host);
  const { token } = await ok("recoverSeat", guest);
  for (const seat of [{ ...guest, token }, other]) await ok("declineLightning", seat);
  await ok("endGame", host);
  await ok("withdrawMedia", { ...host, sculptureId: "s1" });
  expect(verifyRecord(await ok("getRecord", fixture)).reason).toBe("ended_by_host");
  expect((await ok("rematch", { ...guest, token })).game.needsJoinCode).toBe(true);
  await restart(fixture);
  expect(await attempt("deleteGame", host)).toBe("204");
});
