import { env } from "cloudflare:test";
import { decode, encode } from "fast-png";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/bots/random";
import { LIMITS } from "../../src/protocol/limits";
import { attempt, call, eventsOf, lobby, ok, outcomeOf, stray, watch } from "./api";
import { inStorage, restart } from "./room";
import { configure, lower } from "./streams";

/** Noise doesn't compress, so a side of 600 makes a file of three parts. */
function picture(side = 8, seed = 1) {
  const random = seededRandom(seed);
  const data = new Uint8Array(side * side * 4).map(() => random() * 256);
  const file = encode(
    { width: side, height: side, data, text: { Title: "giraffe" } },
    { zlib: { level: 0 } },
  );
  return { data, file };
}

async function drafting(players = 3) {
  const table = await lobby(players);
  const [seat] = table.seats;
  await ok("startGame", seat);
  const { sculpture } = await ok("addSculpture", { ...seat, body: { word: "giraffe" } });
  return { table, seat, draft: { ...seat, sculptureId: sculpture.id } };
}

async function finish(seat) {
  const { board } = await ok("getGame", seat);
  for (let made = 1; made < board.sculpturesEach; made++) {
    await ok("addSculpture", { ...seat, body: { word: "egg", description: "A ball" } });
  }
  return ok("finishSculpting", seat);
}

const fileAt = ({ gameId }, url) => ({ gameId, mediaId: url.split("/").at(-1) });
const upload = async (draft, raw) =>
  (await ok("uploadImage", { ...draft, raw })).sculpture.imageUrl;
const storedFiles = (table) =>
  inStorage(table, ({ sql }) => sql.exec("SELECT DISTINCT id FROM media").toArray().length);

/** A body with no Content-Length, which arrives only as far as the test lets it. */
function trickle(bytes) {
  const gate = Promise.withResolvers();
  const begun = Promise.withResolvers();
  const source = {
    async pull(controller) {
      controller.enqueue(bytes.slice(0, 20));
      begun.resolve();
      await gate.promise;
      controller.enqueue(bytes.slice(20));
      controller.close();
    },
  };
  const raw = new ReadableStream(source, { highWaterMark: 0 });
  return { raw, begun: begun.promise, release: gate.resolve };
}

describe("an uploaded picture", () => {
  test.each([8, 600])(
    "with a side of %i comes back clean, to anyone, after a restart",
    async (side) => {
      const { table, draft } = await drafting();
      const { data, file } = picture(side);
      const url = await upload(draft, file);
      expect(url).toMatch(
        new RegExp(`^https://barbarossa.test/v1/games/${table.gameId}/media/[0-9a-f]{32}\\.png$`),
      );
      await restart(table);

      const { headers, body } = await call("getMedia", {
        ...fileAt(table, url),
        query: { size: "big" },
      });
      expect(Object.fromEntries(headers)).toMatchObject({
        "content-type": "image/png",
        "cache-control": "public, max-age=31536000, immutable",
        "x-content-type-options": "nosniff",
        "access-control-allow-origin": "*",
        "cross-origin-resource-policy": "cross-origin",
      });
      expect(decode(file).text).toEqual({ Title: "giraffe" });
      expect(decode(body).text).toEqual({});
      expect(decode(body).data.every((byte, at) => byte === data[at])).toBe(true);
    },
  );

  test("R3 is enough for a sculpture, and is private until its sculptor finishes", async () => {
    const { table, seat, draft } = await drafting();
    const url = await upload(draft, picture().file);
    const seenBy = async (viewer) =>
      JSON.stringify([await ok("getGame", viewer), await eventsOf(viewer)]);
    expect(await seenBy(table.seats[1])).not.toContain(url);
    expect(await seenBy({ gameId: table.gameId })).not.toContain(url);
    await finish(seat);
    expect((await watch(table)).sculptures[0].imageUrl).toBe(url);
  });

  test("is deleted when it is replaced, its draft is removed or its sculptor leaves", async () => {
    const { table, seat, draft } = await drafting(4);
    const first = await upload(draft, picture(600).file);
    await upload(draft, picture().file);
    expect(await attempt("getMedia", fileAt(table, first))).toBe("404 media_not_found");
    expect(await storedFiles(table)).toBe(1);
    await ok("removeSculpture", draft);
    expect(await storedFiles(table)).toBe(0);

    const { sculpture } = await ok("addSculpture", { ...seat, body: { word: "egg" } });
    await upload({ ...seat, sculptureId: sculpture.id }, picture().file);
    await ok("removePlayer", seat);
    expect(await storedFiles(table)).toBe(0);
  });

  test("is stored once for a repeated key, even at the same time, and the key fits no other file", async () => {
    const { table, draft } = await drafting();
    const keyed = { ...draft, key: "k" };
    const { file } = picture(600);
    const urls = [
      ...(await Promise.all([upload(keyed, file), upload(keyed, file)])),
      await upload(keyed, file),
    ];
    expect(new Set(urls).size).toBe(1);
    expect(await storedFiles(table)).toBe(1);
    expect(await attempt("uploadImage", { ...keyed, raw: picture().file })).toBe(
      "422 idempotency_key_reused",
    );
  });
});

describe("a refused upload", () => {
  test("leaves the earlier file in place", async () => {
    configure("MEDIA_BYTES", 2000);
    const { table, draft } = await drafting();
    const url = await upload(draft, picture().file);
    const { version } = await watch(table);
    const unannounced = trickle(picture(30).file);
    unannounced.release();

    const refusals = [];
    for (const raw of [picture(30).file, unannounced.raw, picture().file.slice(0, 90), "<svg/>"]) {
      refusals.push(await attempt("uploadImage", { ...draft, raw }));
    }
    refusals.push(await attempt("uploadModel", { ...draft, raw: picture().file }));
    expect(refusals).toEqual([
      "413 file_too_large",
      "413 file_too_large",
      "422 invalid_file",
      "415 unsupported_file",
      "415 unsupported_file",
    ]);
    expect((await watch(table)).version).toBe(version);
    expect(await attempt("getMedia", fileAt(table, url))).toBe("200");
  });

  test("from the wrong seat is answered without waiting for its body", async () => {
    const { table, draft } = await drafting();
    const never = () => trickle(picture().file).raw;
    expect(await attempt("uploadImage", { ...draft, token: "wrong", raw: never() })).toBe(
      "401 unauthorized",
    );
    expect(await attempt("uploadImage", { ...draft, ...table.seats[1], raw: never() })).toBe(
      "404 sculpture_not_found",
    );
  });

  test("that loses a race with finishing is refused whole, and has stalled nobody", async () => {
    const { table, seat, draft } = await drafting();
    const url = await upload(draft, picture().file);
    const slow = trickle(picture(600).file);
    const racing = attempt("uploadImage", { ...draft, raw: slow.raw });
    await slow.begun;
    await finish(seat);
    slow.release();
    expect(await racing).toBe("409 already_ready");
    expect((await watch(table)).sculptures[0].imageUrl).toBe(url);
    expect(await storedFiles(table)).toBe(1);
  });
});

describe("what uploads may cost", () => {
  test("a body that stalls is timed out, and changes nothing", async () => {
    lower("stalledUploadSeconds", 0.05);
    const { table, draft } = await drafting();
    const { raw } = trickle(picture().file);
    expect(await attempt("uploadImage", { ...draft, raw })).toBe("408 body_stalled");
    const json = trickle(new TextEncoder().encode('{"word": "a long time coming"}'));
    expect(await attempt("addSculpture", { ...draft, raw: json.raw })).toBe("408 body_stalled");
    expect(await storedFiles(table)).toBe(0);
  });

  test("an assistant's body too is limited, in size and in time", async () => {
    const codeOf = async (body) => (await stray("POST", "/mcp", body)).body.code;
    const unmeasured = new Blob([" ".repeat(2 * LIMITS.bodyBytes + 1)]).stream();
    expect(await codeOf(unmeasured)).toBe("body_too_large");
    lower("stalledUploadSeconds", 0.05);
    const { raw } = trickle(new TextEncoder().encode('{"jsonrpc": "2.0", "id": 1}'));
    expect(await codeOf(raw)).toBe("body_stalled");
  });

  test("a seat's uploads beyond its bytes in flight wait unread, and another seat's don't", async () => {
    const { file } = picture(40);
    lower("bytesInFlightPerSeat", 1.5 * file.length);
    const [{ draft }, other] = [await drafting(), await drafting()];
    const headers = { "Content-Length": `${file.length}` };
    const [first, second] = [trickle(file), trickle(file)];
    const answers = [attempt("uploadImage", { ...draft, headers, raw: first.raw })];
    await first.begun;
    answers.push(attempt("uploadImage", { ...draft, headers, raw: second.raw }));
    let isRead = false;
    second.begun.then(() => {
      isRead = true;
    });
    second.release();
    await upload(other.draft, file);
    expect(isRead).toBe(false);
    first.release();
    expect(await Promise.all(answers)).toEqual(["200", "200"]);
  });

  test("each player has their own share of the game's bytes", async () => {
    const { file } = picture(40);
    configure("GAME_MEDIA_BYTES", 3 * Math.round(1.5 * file.length));
    const { table, draft } = await drafting();
    const another = async (seat) => {
      const { sculpture } = await ok("addSculpture", { ...seat, body: { word: "egg" } });
      return attempt("uploadImage", { ...seat, sculptureId: sculpture.id, raw: file });
    };
    await upload(draft, file);
    await upload(draft, file);
    expect(await another(table.seats[0])).toBe("413 media_budget_spent");
    expect(await another(table.seats[1])).toBe("200");
    expect(await storedFiles(table)).toBe(2);
  });

  test("by default, a game may hold 24 files of the largest size", () => {
    expect(Number(env.GAME_MEDIA_BYTES)).toBeGreaterThanOrEqual(24 * env.MEDIA_BYTES);
  });
});

test("a download takes ETag and Range", async () => {
  const { table, draft } = await drafting();
  const file = fileAt(table, await upload(draft, picture(600).file));
  const get = (headers) => call("getMedia", { ...file, headers });
  const { body: whole, headers } = await get();
  const [etag, size] = [headers.get("ETag"), whole.length];
  expect(await get({ "If-None-Match": `"x", W/${etag}` })).toMatchObject({ status: 304 });

  for (const [range, start, end] of [
    ["0-0", 0, 0],
    ["524280-524300", 524_280, 524_300],
    [`${size - 5}-`, size - 5, size - 1],
    ["-7", size - 7, size - 1],
    ["-99999999", 0, size - 1],
  ]) {
    const part = await get({ Range: `bytes=${range}`, "If-Range": etag });
    expect(part.headers.get("Content-Range")).toBe(`bytes ${start}-${end}/${size}`);
    expect([part.status, part.body.length]).toEqual([206, end + 1 - start]);
    expect(part.body.every((byte, at) => byte === whole[start + at])).toBe(true);
  }
  for (const ignored of [
    { Range: "bytes=0-1,5-6" },
    { Range: "pages=1" },
    { Range: "bytes=0-1", "If-Range": '"x"' },
  ]) {
    expect((await get(ignored)).status).toBe(200);
  }
  const beyond = await get({ Range: `bytes=${size}-` });
  expect(outcomeOf(beyond)).toBe("416 range_not_satisfiable");
  expect(beyond.headers.get("Content-Range")).toBe(`bytes */${size}`);
});

test("PUBLIC_URL is the origin of every link", async () => {
  configure("PUBLIC_URL", "https://clay.example/");
  const { draft } = await drafting();
  expect(await upload(draft, picture().file)).toMatch(/^https:\/\/clay.example\/v1\/games\//);
});

describe("listWords", () => {
  test("suggests ten different English words by default", async () => {
    const { language, languages, items } = await ok("listWords");
    expect([language, languages]).toEqual(["en", expect.arrayContaining(["en", "de", "zh-TW"])]);
    expect(new Set(items.map(({ word }) => word)).size).toBe(10);
  });

  test.each([
    "zh-TW",
    "zh-tw",
    "zh_TW",
    "zh-Hant",
    "zh",
    "zh-CN",
    "zh-HK",
    "cmn",
    " zh_TW.UTF-8",
    "fr,zh;q=0.9",
  ])("gives the whole Chinese deck for %s", async (language) => {
    const { items } = await ok("listWords", { query: { language, count: 1000 } });
    expect(items.length).toBeGreaterThanOrEqual(300);
    expect(items.find(({ concept }) => concept === "apple")).toMatchObject({
      word: "蘋果",
      spelling: "ㄆㄧㄥˊ ㄍㄨㄛˇ",
    });
  });

  test.each(["fr", "", "not a tag"])("names its languages when asked for %j", async (language) => {
    const { status, body } = await call("listWords", { query: { language } });
    expect([status, body.detail]).toEqual([400, expect.stringContaining("de, en, es")]);
  });
});
