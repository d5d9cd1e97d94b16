/** R35, tested as secrecy is: a marked word is planted, withdrawn, and searched for everywhere. */

import { encode } from "fast-png";
import { expect, test } from "vitest";
import { verifyRecord } from "../../src/client/verify";
import { attempt, call, lobby, ok, seatIn, seatOf, watch } from "./api";
import { restart } from "./room";
import { lower, socket, sse, until } from "./streams";
import { hook, postsTo, webhookOf } from "./webhooks";

const READS = ["getGame", "listEvents", "listQuestions", "listLetters", "listGuesses", "getRecord"];
const PICTURE = encode({ width: 1, height: 1, data: new Uint8Array(4) });
const marksIn = (value) => [...new Set(JSON.stringify(value).match(/zork\w*/gi))].sort();

/** The last seat writes the marked words. Each write is kept with its key, to be sent again. */
async function planted(settings = {}, { isOneLate = false } = {}) {
  const table = await lobby(3, settings);
  const writes = [];
  const write = (operationId, more) => {
    const options = { ...more, key: crypto.randomUUID(), query: { narrate: "en" } };
    writes.push([operationId, options]);
    return ok(operationId, options);
  };
  const { gameId, seats } = table;
  const zork = seatIn(await write("joinGame", { gameId, body: { name: "zorkName" } }));
  seats.push(zork);
  await write("sendMessage", { ...zork, body: { text: "zorkMessage" } });
  await write("startGame", seats[0]);
  for (const seat of seats.slice(0, -1)) {
    for (const word of ["anchor", "bridge"])
      await ok("addSculpture", { ...seat, body: { word, description: "A lump" } });
    if (!isOneLate || seat !== seats[1]) await write("finishSculpting", seat);
  }
  const secrets = { aliases: ["zorkAlias"], spelling: "zorkspelling", description: "zorkShape" };
  for (const word of ["zorkWord", "zorkOther"])
    await write("addSculpture", { ...zork, body: { word, ...secrets } });
  const { sculpture } = await write("uploadImage", { ...zork, sculptureId: "s8", raw: PICTURE });
  const file = { gameId, mediaId: sculpture.imageUrl.split("/").at(-1) };
  return { ...table, zork, file, writes, write };
}

async function played(settings) {
  const table = await planted(settings);
  const { zork, write } = table;
  let { game } = await write("finishSculpting", zork);
  while (game.waiting.kind !== "move" || game.turn.playerId !== zork.playerId) {
    const seat = seatOf(table, game.turn.playerId);
    ({ game } = await ok(game.waiting.kind === "move" ? "rollDie" : "passAction", seat));
  }
  await write("spendGems", { ...zork, body: { gems: 6 } });
  await write("askQuestion", { ...zork, body: { sculptureId: "s3", text: "zorkQuestion" } });
  await write("answerQuestion", { ...table.seats[1], questionId: "q1", body: { answer: "yes" } });
  await write("makeGuess", { ...zork, body: { sculptureId: "s3", word: "zorkGuess" } });
  return table;
}

async function backlog(open, viewer, version) {
  const parts = [];
  for (let after = 0; after < version; after = parts.at(-1).game.version) {
    const stream = await open({ ...viewer, after, query: { narrate: "en" } });
    await stream.reach(after + 1);
    parts.push(stream.updates[0]);
    await stream.hangUp();
  }
  return parts;
}

/** The marked words that are found, by where. */
async function search(table, seats = table.seats) {
  const { gameId, writes } = table;
  const { version } = await watch(table);
  const found = {};
  const note = (where, value) => {
    const marks = marksIn([found[where], value]);
    if (marks.length > 0) found[where] = marks;
  };
  for (const viewer of [{ gameId }, ...seats]) {
    for (const read of READS) note(read, (await call(read, viewer)).body);
    note("clues", await ok("getGame", { ...viewer, query: { include: "clues", narrate: "zh" } }));
    note("narration", await ok("listEvents", { ...viewer, query: { narrate: "zh" } }));
    note("socket", await backlog(socket, viewer, version));
    note("sse", await backlog(sse, viewer, version));
  }
  for (const [operationId, options] of writes)
    note(`${operationId} again`, (await call(operationId, options)).body);
  return found;
}

async function posts(seat) {
  const { version } = await watch(seat);
  await until(async () => expect((await webhookOf(seat)).deliveredThrough).toBe(version));
  return postsTo(seat);
}

const withdraw = (seat, { playerId }) => ok("withdrawContent", { ...seat, playerId });

test("after the end no read, stream, replay, post or rematch has a word of it, nor after a restart", async () => {
  const table = await played({ holdSeconds: 60 });
  const { seats, zork, file } = table;
  await table.write("endGame", seats[0]);
  const before = await search(table);
  expect(marksIn(before)).toHaveLength(9);
  expect(Object.keys(before)).toEqual(expect.arrayContaining(["sse", "askQuestion again"]));
  expect(await attempt("getMedia", file)).toBe("200");

  expect(marksIn(await withdraw(zork, zork))).toEqual([]);
  expect(await search(table)).toEqual({});
  await restart(table);
  expect(await search(table)).toEqual({});
  expect(await attempt("getMedia", file)).toBe("404 media_not_found");
  expect(verifyRecord(await ok("getRecord", table)).reason).toBe("ended_by_host");

  await hook(zork, 204, { narrate: "en" });
  expect(marksIn(await posts(zork))).toEqual([]);
  for (const seat of seats) expect(marksIn(await ok("rematch", seat))).toEqual([]);
});

test("nor has any part of a long backlog, in the middle of play", async () => {
  const table = await played();
  const { seats, zork } = table;
  const [host, sculptor] = seats;
  await table.write("removePlayer", zork);
  await withdraw(host, zork);
  lower("pageBytes", 1500);
  const parts = await backlog(socket, sculptor, (await watch(table)).version);
  expect(parts.length).toBeGreaterThan(3);
  expect(await search(table, [sculptor])).toEqual({});
  await hook(sculptor, 204, { narrate: "en" });
  expect(marksIn(await posts(sculptor))).toEqual([]);
});

test("a post that failed before the withdrawal is sent again without it", async () => {
  const table = await played();
  const [host, sculptor] = table.seats;
  await hook(sculptor, 410);
  await until(async () => expect((await webhookOf(sculptor)).status).toBe("disabled"));
  const failed = postsTo(table).length;
  expect(marksIn(postsTo(table))).toContain("zorkGuess");
  await ok("removePlayer", table.zork);
  await withdraw(host, table.zork);
  await hook(sculptor, 204);
  expect(marksIn((await posts(sculptor)).slice(failed))).toEqual([]);
});

test("the file of someone who left before play is gone too", async () => {
  const table = await planted(undefined, { isOneLate: true });
  await ok("finishSculpting", table.zork);
  await ok("removePlayer", table.zork);
  await withdraw(table.seats[0], table.zork);
  expect(await attempt("getMedia", table.file)).toBe("404 media_not_found");
});

test("nor has the listing the name of a host who has left", async () => {
  const body = { name: "zorkHost", settings: { listed: true } };
  const first = seatIn(await ok("createGame", { body }));
  const heir = seatIn(await ok("joinGame", { gameId: first.gameId, body: { name: "Bo" } }));
  const listed = (marks) =>
    until(async () => expect(marksIn(await ok("listGames"))).toEqual(marks));
  await listed(["zorkHost"]);
  await ok("removePlayer", first);
  await withdraw(heir, first);
  await listed([]);
});
