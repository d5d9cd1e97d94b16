import { setTimeout as sleep } from "node:timers/promises";
import { Connection } from "../connection.js";
import { startBare } from "../contestants.js";
import { type Measure, median, spread, timed, times, type Verdict } from "../figures.js";
import { type OurTable, openTable, playGame, type Script } from "../game.js";
import { readMeter, startMetered } from "../meter.js";

/** Actions are timed over this many, around each length. */
const STRETCH = 200;
/** workerd evicts a room after 10 s without a request. */
export const IDLE_MS = 12_000;

const agesOf = (isQuick: boolean): { length: number; ms: number[] }[] =>
  (isQuick ? [100, 300] : [300, 3000]).map((length) => ({ length, ms: [] }));

/** A game that goes on and on, because the goal is far and nobody guesses right. */
async function longGame(url: string, ages: { length: number }[]): Promise<Script> {
  const mostSteps = Math.max(...ages.map(({ length }) => length)) + STRETCH;
  const script = await playGame(url, 1, { skill: 0, mostSteps, settings: { goal: 200 } });
  if (script.steps.length < mostSteps) throw new Error("The long game ended early.");
  return script;
}

async function playedTo(url: string, script: Script, length: number): Promise<OurTable> {
  const table = await openTable(url, script.settings);
  for (const step of script.steps.slice(0, length)) await table.act(step);
  return table;
}

function compare(what: string, ages: ReturnType<typeof agesOf>, target: number): Verdict[] {
  for (const { length, ms } of ages)
    console.log(`  At ${length} actions: ${spread(ms)}, of ${ms.length}`);
  const [young, old] = ages;
  const value = median(old?.ms ?? []) / median(young?.ms ?? []);
  const name = `${what} at ${old?.length} actions against ${young?.length}`;
  return [{ name, value, bound: "at most", target }];
}

export const length: Measure = async (isQuick) => {
  const server = await startBare();
  const ages = agesOf(isQuick);
  const script = await longGame(server.url, ages);
  for (let repeat = 0; repeat < (isQuick ? 1 : 3); repeat++) {
    const lanes = [];
    // The old game first: the young one would fall asleep while waiting for it.
    for (const { length, ms } of ages.toReversed()) {
      const from = length - STRETCH / 2;
      lanes.push({
        ms,
        steps: script.steps.slice(from),
        table: await playedTo(server.url, script, from),
      });
    }
    for (let index = 0; index < STRETCH; index++) {
      for (const { ms, steps, table } of lanes) {
        const step = steps[index];
        if (step) ms.push(await timed(() => table.act(step)));
      }
    }
    for (const { table } of lanes) table.close();
  }
  await server.stop();
  return compare("An action's time", ages, 1.2);
};

export const waking: Measure = async (isQuick) => {
  const server = await startMetered();
  const ages = agesOf(isQuick);
  const script = await longGame(server.url, ages);
  // The games stop at different distances from their last snapshot.
  const sleepers = await times(isQuick ? 2 : 8, async (index) => {
    const { length = 0, ms = [] } = ages[index % 2] ?? {};
    const table = await playedTo(server.url, script, length + Math.floor(index / 2) * 10);
    table.close();
    return { ms, table };
  });
  for (let repeat = 0; repeat < (isQuick ? 1 : 3); repeat++) {
    const { lives } = await readMeter(server.url);
    await sleep(IDLE_MS);
    const connection = new Connection(server.url);
    await connection.send("GET", "/health");
    for (const { ms, table } of repeat % 2 ? sleepers.toReversed() : sleepers) {
      ms.push(await timed(() => connection.send("GET", table.path, table.tokens[0])));
    }
    connection.close();
    const woken = (await readMeter(server.url)).lives - lives;
    if (woken < sleepers.length)
      throw new Error(`Only ${woken} of ${sleepers.length} rooms slept.`);
  }
  await server.stop();
  return compare("Waking", ages, 2);
};
