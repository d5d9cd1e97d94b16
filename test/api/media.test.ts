import { decode, encode } from "fast-png";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/client/bots/random";
import { attempt, call, eventsOf, lobby, ok, watch } from "./api";
import { inStorage, restart } from "./room";
import { configure } from "./streams";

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

describe("listWords", () => {
  test("suggests ten different English words by default", async () => {
    const { language, languages, items } = await ok("listWords");
    expect([language, languages]).toEqual(["en", ["en", "zh-TW"]]);
    expect(new Set(items.map(({ word }) => word)).size).toBe(10);
  });

  test.each(["zh-TW", "zh-tw", "zh_TW", "zh-Hant"])(
    "gives the whole Chinese deck for %s",
    async (language) => {
      const { items } = await ok("listWords", { query: { language, count: 1000 } });
      expect(items.length).toBeGreaterThanOrEqual(300);
      expect(items.find(({ concept }) => concept === "apple")).toMatchObject({
        word: "蘋果",
        spelling: "ㄆㄧㄥˊ ㄍㄨㄛˇ",
      });
    },
  );

  test.each(["fr", "zh-CN", "", "not a tag"])(
    "names its languages when asked for %j",
    async (language) => {
      const { status, body } = await call("listWords", { query: { language } });
      expect([status, body.detail]).toEqual([400, expect.stringContaining("en, zh-TW")]);
    },
  );
});
