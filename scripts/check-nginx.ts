/** Runs the nginx sample of docs/deployment.md, with TLS, in front of `barbarossa serve`. */

import assert from "node:assert/strict";
import { on, once } from "node:events";
import type { IncomingMessage } from "node:http";
import { type RequestOptions, request } from "node:https";
import { createInterface } from "node:readline";
import { buffer, json, text } from "node:stream/consumers";
import { connect } from "node:tls";
import WebSocket from "ws";
import { workerOptions } from "../src/cli/built";
import { createClient, type GameUpdate, type Seat } from "../src/client/index";
import { sampleIn } from "./doc-samples";
import { startNginx } from "./nginx";
import { startServe } from "./node-server";
import { noisyPicture } from "./noisy-picture";

const SAMPLE_UPSTREAM = "http://127.0.0.1:8787";
/** Not the address that requests are sent to, so a link can only have got it from the variable. */
const PUBLIC_URL = "https://clay.test";
const PATIENCE_MS = 60_000;

// An update that the proxy holds back would otherwise be awaited for ever.
setTimeout(() => assert.fail("The check is stuck."), PATIENCE_MS).unref();

const { bindings, ratelimits } = workerOptions();
const sample = sampleIn("docs/deployment.md", "nginx");
assert(sample.includes(SAMPLE_UPSTREAM), "The sample must lead to serve's default address");
const server = await startServe(["--trust-proxy"], { PUBLIC_URL });
const nginx = await startNginx(sample.replace(SAMPLE_UPSTREAM, server.url));

async function send(path: string, options: RequestOptions = {}, body?: Uint8Array) {
  const sent = request(nginx.url + path, { ca: nginx.ca, ...options }).end(body);
  const [response] = await once(sent, "response");
  return response as IncomingMessage;
}

/** A seat in a game that has reached its sculpting. */
async function sculptor(): Promise<Seat> {
  const client = createClient({ baseUrl: server.url });
  const ada = await client.createGame({ name: "Ada" });
  for (const name of ["Bo", "Cy"]) await client.joinGame(ada.gameId, { name });
  await ada.startGame();
  return ada;
}

async function checkSocket(): Promise<void> {
  const seat = await sculptor();
  const url = `${nginx.url.replace("https", "wss")}/v1/games/${seat.gameId}/socket`;
  const socket = new WebSocket(url, ["barbarossa.v1", `bearer.${seat.token}`], { ca: nginx.ca });
  const messages = on(socket, "message");
  const next = async (): Promise<string> => String((await messages.next()).value[0]);
  assert.equal(JSON.parse(await next()).game.you.playerId, seat.playerId);
  const { events } = await seat.addSculpture({ word: "kettle" });
  assert.deepEqual(JSON.parse(await next()).events, events);
  socket.send("ping");
  assert.equal(await next(), "pong");
  socket.terminate();
  console.log("A socket gets each update, and its ping is answered.");
}

/** Each socket can make workerd hold a large unfinished message, so only their number bounds that. */
async function checkSocketLimit(): Promise<void> {
  const limit = Number(/limit_conn sockets (\d+);/.exec(sample)?.[1]);
  const path = `/v1/games/${(await sculptor()).gameId}`;
  const [crowded, neighbour] = ["127.0.0.4", "127.0.0.5"];
  const open = async (localAddress: string): Promise<WebSocket> => {
    const url = `${nginx.url.replace("https", "wss")}${path}/socket`;
    const socket = new WebSocket(url, ["barbarossa.v1"], { ca: nginx.ca, localAddress });
    await once(socket, "open");
    return socket;
  };
  const sockets = await Promise.all(Array.from({ length: limit }, () => open(crowded)));
  await assert.rejects(open(crowded), /429/);
  assert.equal((await send(path, { localAddress: crowded })).resume().statusCode, 200);
  for (const socket of [...sockets, await open(neighbour)]) socket.terminate();
  console.log(`An address gets ${limit} sockets, and its requests go on.`);
}

/** Like one of HTTP/3, a request of HTTP/1.0 needs no `Host` header. */
async function checkNoHost(): Promise<void> {
  const socket = connect({
    host: "127.0.0.1",
    port: Number(new URL(nginx.url).port),
    ca: nginx.ca,
  });
  socket.write("GET /health HTTP/1.0\r\n\r\n");
  assert.match(await text(socket), /^HTTP\/1.1 200/);
  console.log("A request with no Host header is answered.");
}

async function checkStream(): Promise<void> {
  const seat = await sculptor();
  const headers = { Authorization: `Bearer ${seat.token}` };
  const stream = await send(`/v1/games/${seat.gameId}/stream`, { headers });
  const lines = on(createInterface(stream), "line");
  const next = async (): Promise<GameUpdate> => {
    const [line] = (await lines.next()).value;
    return line.startsWith("data: ") ? JSON.parse(line.slice("data: ".length)) : next();
  };
  await next();
  const { events } = await seat.addSculpture({ word: "kettle" });
  assert.deepEqual((await next()).events, events);
  stream.destroy();
  console.log("A stream gets each update as it happens.");
}

async function checkUpload(): Promise<void> {
  const seat = await sculptor();
  const { sculpture } = await seat.addSculpture({ word: "kettle" });
  const path = `/v1/games/${seat.gameId}/sculptures/${sculpture.id}/image`;
  const options = { method: "PUT", headers: { Authorization: `Bearer ${seat.token}` } };
  const limit = Number(bindings.MEDIA_BYTES);
  const picture = noisyPicture(limit);
  const uploaded = await send(path, options, picture);
  assert.equal(uploaded.statusCode, 200);
  const link = new URL(String(((await json(uploaded)) as GameUpdate).game.sculptures[0]?.imageUrl));
  assert.equal(link.origin, PUBLIC_URL);
  assert((await buffer(await send(link.pathname))).equals(picture), "The picture has changed");
  assert.match(await text(await send(path, options, new Uint8Array(limit + 1))), /file_too_large/);
  console.log(
    `${picture.length} bytes go up and come down, at a link that starts with PUBLIC_URL.`,
  );
}

async function checkMcp(): Promise<void> {
  const headers = {
    "Content-Type": "application/json",
    Accept: "application/json, text/event-stream",
  };
  const params = { name: "new_game", arguments: { name: "Ada" } };
  const call = Buffer.from(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }));
  const answer = await text(await send("/mcp", { method: "POST", headers }, call));
  assert(answer.includes(`${PUBLIC_URL}/?game=`), answer);
  console.log("An assistant opens a game, whose link starts with PUBLIC_URL.");
}

/** One client guesses at ids until it is barred, while claiming to be another, who is not. */
async function checkAddresses(): Promise<void> {
  const [guesser, neighbour] = ["127.0.0.2", "127.0.0.3"];
  const headers = { "X-Forwarded-For": neighbour, "CF-Connecting-IP": neighbour };
  const guess = async (localAddress: string): Promise<number | undefined> =>
    (await send("/v1/games/0000000000", { localAddress, headers })).resume().statusCode;
  // Twice the limit, in case a new minute begins on the way.
  let triesLeft = 2 * Number(ratelimits.UNKNOWN_GAME_LIMIT?.simple.limit) + 2;
  while ((await guess(guesser)) !== 429) assert(--triesLeft > 0, "The guesser was never barred");
  assert.equal(await guess(neighbour), 404);
  console.log("Two clients don't share an address, and one can't pass for the other.");
}

try {
  assert.match(await text(await send("/")), /\/app\/main\.js/);
  const checks = [checkSocket, checkSocketLimit, checkNoHost, checkStream, checkUpload];
  for (const check of [...checks, checkMcp, checkAddresses]) await check();
} finally {
  await nginx.stop();
  await server.stop();
}
