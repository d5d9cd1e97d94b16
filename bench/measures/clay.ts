import { readFileSync } from "node:fs";
import { startServe } from "../../scripts/node-server.js";
import type { Clay } from "../../src/protocol/clay.js";
import { Connection } from "../connection.js";
import { startBare } from "../contestants.js";
import { costlyPieces, tenInOnePlace } from "../costly-clay.js";
import {
  cpuOf,
  type Measure,
  median,
  peakKilobytes,
  residentKilobytes,
  timed,
} from "../figures.js";
import { openTable, playGame, type Script } from "../game.js";

const NEEDLE: Clay = { lumps: [{ form: "ball", at: [0, 0, 0], size: [9, 0, 0] }] };

/** Ten lumps with all the surface that a model can hold: the mug, and seven studs on it. */
function tenLumps(): Clay {
  const mug: Clay = JSON.parse(readFileSync("examples/clay/mug.json", "utf8"));
  const studs = Array.from({ length: 7 }, (_, index) => ({
    form: "ball" as const,
    at: [2 * Math.cos(0.8 * (index + 1)), 0, 2 * Math.sin(0.8 * (index + 1))],
    size: [0.8, 0.8, 0.8],
  }));
  return { ...mug, lumps: [...mug.lumps, ...studs] };
}

/** Starts a new game, and gives its path and the request that adds this clay to it. */
async function studio(url: string, clay: Clay): Promise<{ path: string; add(): Promise<void> }> {
  const connection = new Connection(url);
  const post = (path: string, token?: string, body?: object): Promise<Buffer> =>
    connection.send("POST", path, token, body && JSON.stringify(body));
  const { game, token } = JSON.parse(`${await post("/v1/games", undefined, { name: "Ada" })}`);
  const path = `/v1/games/${game.id}`;
  for (const name of ["Bo", "Cy"]) await post(`${path}/players`, undefined, { name });
  await post(`${path}/start`, token);
  const add = async (): Promise<void> => {
    await post(`${path}/sculptures`, token, { word: "lump", clay });
    connection.close();
  };
  return { path, add };
}

async function cpuOfMove(url: string, pid: number, { settings, steps }: Script): Promise<number> {
  const table = await openTable(url, settings);
  const ms = await cpuOf(pid, async () => {
    for (const step of steps) await table.act(step);
  });
  table.close();
  return ms / steps.length;
}

/** Each piece's CPU in moves. Moves and pieces take turns, so that a busy moment weighs on both. */
async function inMoves(
  pieces: [string, Clay][],
  warmUps: number,
  heats: number,
): Promise<number[]> {
  const { url, pid, stop } = await startBare();
  const script = await playGame(url, 1, { mostSteps: 150 });
  // A move takes thousands of repeats to reach its speed, and a slow one would flatter the clay.
  for (let game = 0; game < 8 * warmUps; game++) await cpuOfMove(url, pid, script);
  const moves: number[] = [];
  const drawings = pieces.map((): number[] => []);
  for (let heat = 0; heat < warmUps + heats; heat++) {
    moves.push(await cpuOfMove(url, pid, script));
    for (const [index, [, clay]] of pieces.entries())
      drawings[index]?.push(await cpuOf(pid, (await studio(url, clay)).add));
  }
  await stop();
  const move = median(moves.slice(warmUps));
  console.log(`  a move: ${move.toFixed(2)} ms of CPU`);
  return drawings.map((all, index) => {
    const ms = median(all.slice(warmUps));
    console.log(`  ${pieces[index]?.[0]}: ${ms.toFixed(0)} ms, the first ${all[0]?.toFixed(0)} ms`);
    return ms / move;
  });
}

/** On a new server that has drawn only a needle, so that no earlier garbage makes room for it. */
async function megabytesOf([name, clay]: [string, Clay]): Promise<number> {
  const { url, pid, stop } = await startBare();
  await (await studio(url, NEEDLE)).add();
  const { add } = await studio(url, clay);
  const before = residentKilobytes(pid);
  await add();
  const megabytes = (peakKilobytes(pid) - before) / 1024;
  await stop();
  console.log(`  ${name}: ${megabytes.toFixed(1)} MB`);
  return megabytes;
}

/** Reads another game again and again while each piece is drawn. */
async function reportStalls(pieces: [string, Clay][]): Promise<void> {
  const { url, stop } = await startServe();
  const other = await studio(url, NEEDLE);
  await other.add();
  const reader = new Connection(url);
  const read = () => timed(() => reader.send("GET", other.path));
  await read();
  for (const [name, clay] of pieces) {
    let isDrawn = false;
    const drawing = (await studio(url, clay)).add().then(() => {
      isDrawn = true;
    });
    const waits: number[] = [];
    while (!isDrawn) waits.push(await read());
    await drawing;
    const longest = Math.max(...waits).toFixed(0);
    console.log(
      `  ${name}, under serve: another game waited ${longest} ms at most, in ${waits.length} reads`,
    );
  }
  reader.close();
  await stop();
}

export const clay: Measure = async (isQuick) => {
  const costly = Object.entries(costlyPieces()).slice(isQuick ? -1 : 0);
  const pieces: [string, Clay][] = [
    ["ten lumps", tenLumps()],
    ["ten in one place", tenInOnePlace()],
    ...costly,
  ];
  const moves = await inMoves(pieces, isQuick ? 0 : 2, isQuick ? 1 : 3);
  const megabytes: number[] = [];
  for (const piece of isQuick ? costly : pieces) megabytes.push(await megabytesOf(piece));
  await reportStalls(pieces);
  const bound = "at most";
  return [
    {
      name: "Clay of ten lumps, in REST moves",
      value: Math.max(...moves.slice(0, 2)),
      bound,
      target: 100,
    },
    { name: "The costliest clay, in REST moves", value: Math.max(...moves), bound, target: 400 },
    { name: "The most memory for clay, in MB", value: Math.max(...megabytes), bound, target: 30 },
  ];
};
