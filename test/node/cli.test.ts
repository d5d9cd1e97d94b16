import { once } from "node:events";
import { get } from "node:http";
import { createServer } from "node:net";
import { json } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";
import { version } from "../../package.json";
import { fetchDeck, playBot } from "../../src/client/bots";
import { drawPicture } from "../../src/client/bots/pictures";
import { data, fails, serve, start } from "./command";

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve("shared");
});

test("the version and each command's help are printed", async () => {
  expect(await start(["--version"]).ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  for (const command of ["serve", "bots", "demo", "verify"]) {
    const stdout = expect.stringContaining(`Usage: barbarossa ${command}`);
    expect(await start([command, "--help"]).ended).toMatchObject({ code: 0, stdout });
  }
});

test.each([
  [["juggle"], "unknown command 'juggle'"],
  [["serve", "--loud"], "unknown option '--loud'"],
  [["serve", "--port", "65536"], "from 0 to 65535"],
  [["serve", "--host", ""], "IP address or a host name"],
  [["bots"], "missing required argument 'game'"],
  [["bots", "game", "--count", "0"], "from 1 to 6"],
  [["bots", "game", "--url", "localhost:8787"], "Give a URL"],
])("%j is a misuse", (args, message) => fails(2, args, message));

test("serve says why it can't start", async () => {
  const { port } = new URL(server.url);
  await fails(1, ["serve", "--port", port, "--data", data], `Port ${port} is in use`);
  await fails(1, ["serve", "--port", "0", "--data", "package.json/games"], "Can't write");
});

test.each([
  ["MEDIA_BYTES", "1MB"],
  ["WEBHOOK_TARGETS", "all"],
  ["OPERATOR_SECRET", "short"],
  ["PUBLIC_URL", "clay.test"],
  ["PUBLIC_URL", "ftp://clay.test"],
  ["PUBLIC_URL", "https://clay.test/games"],
])("serve refuses %s=%s", (name, value) =>
  fails(1, ["serve", "--port", "0", "--data", data], `${name} must be`, { env: { [name]: value } }),
);

test.each(["SIGINT", "SIGTERM"])("serve is quiet as clients drop, and at %s", async (signal) => {
  const { client, url, child, ended } = await serve(signal);
  const ada = await client.createGame({ name: "Ada" });
  for await (const _ of ada.follow()) break;
  await client.joinGame(ada.gameId, { name: "Ben" });
  await client.joinGame(ada.gameId, { name: "Cy" });
  child.kill(signal);
  const stderr = expect.stringMatching(/^\{"event":"game_created".*\n$/);
  expect(await ended).toMatchObject({ code: 0, stderr });
  await expect(fetch(url)).rejects.toThrow();
});

test("the environment overrides a variable", async () => {
  const { client } = await serve("brief", { env: { RETENTION_SECONDS: "1" } });
  const { gameId } = await client.createGame({ name: "Ada" });
  const look = () =>
    client
      .game(gameId)
      .getGame()
      .catch((error) => error.code);
  await expect.poll(look, { timeout: 30_000 }).toBe("game_not_found");
});

test("the environment gives the secret and the public URL, as they were typed", async () => {
  const CREATE_SECRET = `a "quoted" \\n $HOME`;
  const env = { CREATE_SECRET, PUBLIC_URL: " HTTPS://Clay.test:443/ " };
  const { url, client } = await serve("public", { env });
  await expect(client.createGame()).rejects.toMatchObject({ code: "create_secret_required" });
  const headers = { "Create-Secret": CREATE_SECRET };
  const created = await fetch(`${url}/v1/games`, { method: "POST", headers });
  const { game, token } = await created.json();
  const seats = await Promise.all(
    ["Ada", "Bo", "Cy"].map((name) => client.joinGame(game.id, { name })),
  );
  await client.game(game.id, token).startGame();
  await seats[0].addSculpture({ word: "apple" });
  const file = drawPicture("ball-with-stub", "red");
  const update = await seats[0].uploadImage({ sculptureId: "s1", file });
  expect(update.game.sculptures[0].imageUrl).toMatch(/^https:\/\/clay\.test\/v1\//);
});

test("a client can't dodge a rate limit by naming another address", async () => {
  const { url } = await serve("limited");
  let status = 404;
  // Twice the limit, in case a new minute begins on the way.
  for (let n = 0; n < 450 && status === 404; n++) {
    const headers = {
      "CF-Connecting-IP": `2001:db8:${n}::1`,
      "X-Forwarded-For": `2001:db8:${n}::1`,
    };
    const response = await fetch(`${url}/v1/games/0000000000`, { headers });
    await response.arrayBuffer();
    status = response.status;
  }
  expect(status).toBe(429);
});

test("bots fill a table and sculpt, and their pictures are at the host asked for", async () => {
  const ada = await server.client.createGame({ name: "Ada" });
  await start(["bots", ada.gameId, "--url", server.url]).says("Seated Badger, Heron.");
  await ada.startGame();
  const stop = new AbortController();
  const playing = playBot(ada, { deck: await fetchDeck(server.client), signal: stop.signal });
  for await (const { game } of ada.follow()) if (game.phase === "playing") break;
  stop.abort();
  await playing;

  const path = `/v1/games/${ada.gameId}`;
  const seen = async (headers) => {
    const [response] = await once(get(server.url + path, { headers }), "response");
    return JSON.stringify(await json(response));
  };
  expect(await seen({ Host: "clay.test:81" })).toContain(`"http://clay.test:81${path}/media/`);
  expect(await seen({ "MF-Original-URL": `https://clay.test${path}` })).toContain(
    `"https://clay.test${path}/media/`,
  );
  await fails(1, ["bots", ada.gameId, "--url", server.url], "past its lobby");
});

test("bots that can't play take no seat", async () => {
  const ada = await server.client.createGame({ name: "Ada" });
  const bots = ["bots", ada.gameId, "--url", server.url];
  await fails(1, [...bots, "--language", "tlh"], "no deck in that language");
  await fails(1, [...bots, "--count", "6"], "room for 5");
  expect((await ada.getGame()).players).toHaveLength(1);
});

test("bots give up on a URL where no server answers", async () => {
  const rude = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(rude, "listening");
  const url = `http://127.0.0.1:${rude.address().port}`;
  await fails(1, ["bots", "7GK2M9XW4T", "--url", url], `No Barbarossa server answers at ${url}`);
  rude.close();
});
