/**
 * Measures requests against the 10 ms of CPU that Cloudflare's free plan allows, with the variables
 * that docs/deployment.md gives for it. Only Linux counts a process's CPU finely enough.
 */

import { readFileSync } from "node:fs";
import { Document, NodeIO, VertexLayout } from "@gltf-transform/core";
import { sampleIn } from "../scripts/doc-samples.js";
import { noisyPicture } from "../scripts/noisy-picture.js";
import { createClient } from "../src/client/index.js";
import { startBare, workerSource } from "./contestants.js";
import { cpuOf, median } from "./figures.js";
import { openTable, playGame, type Script } from "./game.js";
import type { Step } from "./moves.js";

const ALLOWED_MS = 10;
const REPEATS = 31;
/** The pace of a brisk table, which the `rows` measure assumes too. */
const SECONDS_A_MOVE = 6;
const STREAMS = 20;

const settings = sampleIn("docs/deployment.md", "toml").matchAll(/^(\w+) = "(.*)"$/gm);
const vars = Object.fromEntries([...settings].map(([, name, value]) => [name, value]));
const server = await startBare({ vars, main: workerSource("remembering.js") });
const client = createClient({ baseUrl: server.url, retryForMs: 0 });

async function report(name: string, sample: () => Promise<number>): Promise<void> {
  const ms: number[] = [];
  while (ms.length < REPEATS) ms.push(await sample());
  const fits = median(ms) <= ALLOWED_MS;
  const [first, usual] = [ms[0], median(ms)].map((each) => each?.toFixed(1));
  console.log(`${name}: median ${usual} ms, first ${first} ms${fits ? "" : ", OVER"}`);
  if (!fits) process.exitCode = 1;
}

const measure = (name: string, work: () => Promise<unknown>) =>
  report(name, () => cpuOf(server.pid, work));
const read = async (url: string): Promise<unknown> => {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
};

/** One indexed mesh with normals, as the web client makes, of just under `bytes`. */
function model(bytes: number): Promise<Uint8Array> {
  const vertices = Math.floor((0.99 * bytes) / 48);
  const document = new Document();
  const buffer = document.createBuffer();
  const vectors = new Float32Array(3 * vertices).map((_, at) => Math.sin(at));
  const indices = new Uint32Array(6 * vertices).map((_, at) => at % vertices);
  const accessor = () => document.createAccessor("", buffer);
  const primitive = document
    .createPrimitive()
    .setIndices(accessor().setArray(indices))
    .setAttribute("POSITION", accessor().setType("VEC3").setArray(vectors))
    .setAttribute("NORMAL", accessor().setType("VEC3").setArray(vectors.slice()));
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  document.createScene().addChild(node);
  return new NodeIO().setVertexLayout(VertexLayout.SEPARATE).writeBinary(document);
}

async function measureFiles(): Promise<void> {
  const ada = await client.createGame({ name: "Ada" });
  for (const name of ["Bo", "Cy"]) await client.joinGame(ada.gameId, { name });
  await ada.startGame();
  const sculptureId = (await ada.addSculpture({ word: "kettle" })).sculpture.id;
  const bytes = Number(vars.MEDIA_BYTES);
  const [picture, mesh] = [noisyPicture(bytes), await model(bytes)];
  await measure("The largest picture", () => ada.uploadImage({ sculptureId, file: picture }));
  await measure("The largest model", () => ada.uploadModel({ sculptureId, file: mesh }));
  const link = String((await ada.getGame()).sculptures[0]?.modelUrl);
  await measure("Downloading that model", () => read(link));
  // Not measured, since an object draws it. But it must work with these variables.
  const clay = JSON.parse(readFileSync("examples/clay/mug.json", "utf8"));
  const { sculpture } = await ada.addSculpture({ word: "mug", clay });
  for (const url of [sculpture.imageUrl, sculpture.modelUrl, sculpture.clayUrl])
    await read(String(url));
}

/** Plays the moves on a new table, and gives their cost with that of `count` streams that hear them. */
async function cpuWithStreams(script: Script, count: number): Promise<number> {
  const table = await openTable(server.url, script.settings);
  const spectator = client.game(table.gameId);
  const { version: after } = await spectator.getGame();
  const streams = Array.from({ length: count }, () =>
    spectator.follow({ transport: "sse", after }),
  );
  const hear = () => Promise.all(streams.map((stream) => stream.next()));
  const ms = await cpuOf(server.pid, async () => {
    await hear();
    for (const step of script.steps) await Promise.all([table.act(step), hear()]);
  });
  table.close();
  await Promise.all(streams.map((stream) => stream.return()));
  return ms;
}

async function measureStream(): Promise<void> {
  const mostSteps = Math.ceil(Number(vars.STREAM_SECONDS) / SECONDS_A_MOVE);
  const script = await playGame(server.url, 1, { mostSteps });
  await report(`An SSE stream of ${mostSteps} moves`, async () => {
    const [watched, alone] = [
      await cpuWithStreams(script, STREAMS),
      await cpuWithStreams(script, 0),
    ];
    return (watched - alone) / STREAMS;
  });
}

async function measureWholeGame(): Promise<void> {
  const { settings, steps } = await playGame(server.url, 1);
  const table = await openTable(server.url, settings);
  await report("A move", () => cpuOf(server.pid, () => table.act(steps.shift() as Step)));
  for (const step of steps) await table.act(step);
  table.close();
  const game = server.url + table.path;
  await measure("A finished game", () => read(game));
  await measure("Its events", () => read(`${game}/events?limit=1000`));
  await measure("Its record", () => read(`${game}/record`));
}

await measure("Creating a game", () => client.createGame({ name: "Ada" }));
await measureFiles();
await measureStream();
await measureWholeGame();
await server.stop();
