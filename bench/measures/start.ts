import { randomUUID } from "node:crypto";
import type { Server } from "../../src/cli/server.js";
import { startBare, startInstead } from "../contestants.js";
import { allThreadsMs, type Measure, median } from "../figures.js";

/** The CPU that a new process has used by the time that it has answered one `createGame`. */
async function firstAnswerMs(start: () => Promise<Server>): Promise<number> {
  const server = await start();
  const response = await fetch(`${server.url}/v1/games`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Idempotency-Key": randomUUID() },
    body: JSON.stringify({ name: "Ada" }),
  });
  const answer = await response.text();
  const ms = allThreadsMs(server.pid);
  await server.stop();
  if (!response.ok) throw new Error(`The first request failed: ${answer}`);
  return ms;
}

export const start: Measure = async (isQuick) => {
  const pairs: { ours: number; empty: number }[] = [];
  for (let pair = 0; pair < (isQuick ? 1 : 15); pair++) {
    const empty = await firstAnswerMs(() => startInstead("empty.js"));
    pairs.push({ empty, ours: await firstAnswerMs(startBare) });
  }
  const ms = (side: "ours" | "empty"): string => median(pairs.map((each) => each[side])).toFixed(0);
  console.log(`  to the first game: ${ms("ours")} ms of CPU, an empty Worker: ${ms("empty")} ms`);
  const value = median(pairs.map(({ ours, empty }) => ours / empty));
  return [{ name: "A start against an empty Worker's", value, bound: "at most", target: 5 }];
};
