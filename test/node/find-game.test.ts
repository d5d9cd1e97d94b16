import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../../src/cli/server";
import { createClient, findGame } from "../../src/client";
import { gameIdFrom } from "../../src/http/game-id";

const ID = "7GK2M9XW4T";
const SERVER = "https://clay.test";
const LINK = `${SERVER}/?game=${ID}`;

describe("findGame", () => {
  test.each([
    ID,
    " 7gk2m 9xw4t\n",
    "７ＧＫ２Ｍ–９ＸＷ４Ｔ",
    `“${ID}”.`,
    `*${ID}*`,
    `「${ID}」。`,
    "7GK2Mー9XW4T",
    "代碼是7GK2M−9XW4T，快來",
    "\u200e7GK2M\u200b9XW\u00ad4T\u2069",
    `Barbarossa basketball tournament: ${ID}, strawberry afterwards`,
    `STRAWBERRY TOURNAMENT ${ID}`,
    "the id is 7gk2m-9xw4t, or call 0912345678",
    `our game—${ID}—starts soon`,
    `代碼是${ID}，快來`,
    `${ID}, I said ${ID.toLowerCase()}`,
    `clay.test/?game=${ID}`,
  ])("finds the id in %j", (text) => expect(findGame(text)).toEqual({ gameId: ID }));

  test.each([
    LINK,
    `${LINK}.`,
    `${LINK}%23code=K7M2QX`,
    `${LINK} see you there`,
    `${LINK}%20see%20you`,
    `<${LINK}>`,
    `‘${LINK}&watch’`,
    `\u202a${LINK}\u202c`,
    `${LINK}%E2%80%8B%E2`,
    `快來${LINK}一起玩。`,
    `[${LINK}](${LINK})`,
    `player1234 says: ${LINK.toLowerCase()}#top`,
    `${SERVER}?from=chat&amp;game=${ID}`,
    `Rules at https://rules.test/clay and the game at ${LINK}`,
    `https://redirect.test/?url=${encodeURIComponent(LINK)}&data=1`,
    `${SERVER}/v1/games/${ID}/record.`,
  ])("finds the id and the server in %j", (text) => {
    expect(findGame(text)).toEqual({ gameId: ID, baseUrl: SERVER });
  });

  test("keeps a port, and the path that the API is under", () => {
    expect(findGame(`http://[::1]:81/clay/v1/games/${ID}`).baseUrl).toBe("http://[::1]:81/clay");
  });

  test("reads O as 0, and I and L as 1", () => {
    expect(findGame("OIL2m9xw4t").gameId).toBe("0112M9XW4T");
  });

  test("finds any id that the server makes, with digits or without", () => {
    const ids = Array.from({ length: 500 }, (_, seed) => gameIdFrom(`${seed}`));
    expect(ids.filter((id) => !/\d/.test(id))).not.toEqual([]);
    expect(ids.map((id) => findGame(`Barbarossa strawberry: ${id}!`).gameId)).toEqual(ids);
  });

  test.each([
    ["", "no game id"],
    [" . ", "no game id"],
    ["Come and play Barbarossa, with strawberry cake", "no game id"],
    [`${ID}X`, "no game id"],
    [`${SERVER}/`, "no game id"],
    [`${SERVER}/?game=`, "cut off"],
    [`player1234: ${LINK.slice(0, -1)}`, "cut off"],
    [`${LINK}X`, "damaged"],
  ])("finds none in %j", (text, words) => {
    const problem = { code: "no_game_id", message: expect.stringContaining(words) };
    expect(() => findGame(text)).toThrow(expect.objectContaining(problem));
  });

  test.each([`${ID} or abcde12345`, `${LINK} ${SERVER}/?game=ABCDE12345`])(
    "names both ids of %j",
    (text) => {
      const message = expect.stringContaining(`${ID} and ABCDE12345`);
      expect(() => findGame(text)).toThrow(
        expect.objectContaining({ code: "several_game_ids", message }),
      );
    },
  );

  test("gives an id or a problem for any text", () => {
    const pieces = fc.constantFrom(
      "http://",
      "?game=",
      "/v1/games/",
      "%",
      "%E2",
      "7GK2M",
      "-",
      "[",
    );
    const texts = fc.array(fc.oneof(pieces, fc.string({ unit: "binary", maxLength: 2 })));
    const property = fc.property(texts, (parts) => {
      let result = "";
      try {
        result = findGame(parts.join("")).gameId;
      } catch (error) {
        result = error.code;
      }
      expect(result).toMatch(/^([\dA-HJKMNP-TV-Z]{10}|no_game_id|several_game_ids)$/);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("the SDK sends no request", () => {
  const fetch = vi.fn();
  const client = createClient({ baseUrl: SERVER, fetch, retryForMs: 0 });
  async function refuses(code, calls) {
    await Promise.all(calls.map((call) => expect(call).rejects.toMatchObject({ code })));
    expect(fetch).not.toHaveBeenCalled();
  }

  test.each(["", " ", ".", "..", "/", "\u200b"])("for the game %j", (id) =>
    refuses("game_not_found", [
      client.game(id).getGame(),
      client.game(id).follow().next(),
      client.joinGame(id, { name: "Ada" }),
    ]),
  );

  test.each(["", ".", ".."])("for the player or sculpture %j", (id) =>
    refuses("invalid_request", [
      client.game(ID).removePlayer({ playerId: id }),
      client.game(ID).removeSculpture({ sculptureId: id }),
    ]),
  );
});

describe("the commands", () => {
  let server = null;
  const createGame = () => createClient({ baseUrl: server.url }).createGame({ name: "Ada" });
  const linkTo = (gameId) => new URL(`/?game=${gameId}`, server.url).href;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  /** The first thing that a command prints, on either stream. */
  async function firstLine(...args) {
    const child = execFile(process.execPath, ["dist/cli/main.js", ...args]);
    const [line] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
    child.kill();
    return line;
  }

  /** A server that answers every request with one body, and notes what was asked for. */
  async function serving(body) {
    const paths = [];
    const other = createServer(({ url }, response) => {
      paths.push(url);
      response.end(body);
    }).listen(0, "127.0.0.1");
    await once(other, "listening");
    onTestFinished(() => other.close());
    return { url: `http://127.0.0.1:${other.address().port}`, paths };
  }

  test("bots join at the link's server", async () => {
    const { gameId } = await createGame();
    expect(await firstLine("bots", `Join: <${linkTo(gameId)}>.`)).toContain("Seated Badger, Heron");
  });

  test("bots prefer --url to the link's server", async () => {
    const [{ gameId }, other] = await Promise.all([createGame(), serving("")]);
    const line = await firstLine("bots", `${other.url}/?game=${gameId}`, "--url", server.url);
    expect(line).toContain("Seated");
    expect(other.paths).toEqual([]);
  });

  test("verify takes the page's link, and a record at any URL", async () => {
    const ada = await createGame();
    await ada.removePlayer({ playerId: ada.playerId });
    const record = await createClient({ baseUrl: server.url }).game(ada.gameId).getRecord();
    const archive = await serving(JSON.stringify(record));
    const path = `/download?game=${ada.gameId}&key=ABCDE12345`;
    const sources = [`${linkTo(ada.gameId)}.`, `“${linkTo(ada.gameId)}” won`, archive.url + path];
    for (const line of await Promise.all(sources.map((source) => firstLine("verify", source)))) {
      expect(line).toContain(`Game ${ada.gameId} verifies`);
    }
    expect(archive.paths).toEqual([path]);
  });

  test("both say what is wrong with the text", async () => {
    const lines = await Promise.all([
      firstLine("bots", ".", "--url", server.url),
      firstLine("bots", linkTo(ID)),
      firstLine("verify", linkTo("7GK2M")),
      firstLine("verify", server.url),
      firstLine("verify", ID),
    ]);
    const words = ["no game id", `no game ${ID} at http`, "cut off", "the game's id", "whole link"];
    expect(lines).toEqual(words.map((each) => expect.stringContaining(each)));
  });
});
