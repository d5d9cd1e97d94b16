import { setTimeout as sleep } from "node:timers/promises";
import { startBare } from "../contestants.js";
import { type Measure, median, spread, timed } from "../figures.js";
import { type OurTable, openTable, playGame, type Seating } from "../game.js";
import type { Step } from "../moves.js";
import { createApp, setWebhooks, startReceiver, WEBHOOK_VARS } from "../receiver.js";

/** Far quicker than people, but it lets one action's deliveries end before the next action. */
const THINK_MS = 50;
/** The two games take turns, this many moves at a time. */
const STRETCH = 20;

/** Two games with the same moves, in one of which all four seats have a webhook, or else their app has. */
export const webhooks: Measure = async (isQuick) => {
  const server = await startBare({ vars: WEBHOOK_VARS });
  let delays: number[] = [];
  const receiver = await startReceiver(({ events }) => {
    // The oldest event has waited longest.
    delays.push(Date.now() - Date.parse(events[0]?.at ?? ""));
  });
  const script = await playGame(server.url, 1, { mostSteps: isQuick ? STRETCH : 8 * STRETCH });

  /** How many times as long an action takes with webhooks. */
  async function compare(
    thinkMs: number,
    kind: string,
    seating: Seating,
    without?: Seating,
  ): Promise<number> {
    const plain = {
      table: await openTable(server.url, script.settings, without),
      ms: [] as number[],
    };
    const hooked = {
      table: await openTable(server.url, script.settings, seating),
      ms: [] as number[],
    };
    await sleep(4 * THINK_MS);
    delays = [];
    for (let from = 0; from < script.steps.length; from += STRETCH) {
      const steps = script.steps.slice(from, from + STRETCH);
      for (const { table, ms } of [plain, hooked]) ms.push(...(await play(table, steps, thinkMs)));
      await sleep(THINK_MS);
    }
    for (const { table } of [plain, hooked]) table.close();
    console.log(`  With ${thinkMs} ms between moves, and no webhooks: ${spread(plain.ms)}`);
    console.log(
      `    With ${kind}: ${spread(hooked.ms)}; ${delays.length} deliveries, ${spread(delays)}`,
    );
    return median(hooked.ms) / median(plain.ms);
  }

  const prepare = (table: OurTable) => setWebhooks(server.url, table, receiver);
  await compare(0, "four", { prepare });
  const value = await compare(THINK_MS, "four", { prepare });
  const delay = median(delays);
  const appValue = await compare(
    THINK_MS,
    "an app's",
    { appKey: await createApp(server.url, receiver.appWebhook) },
    { appKey: await createApp(server.url) },
  );
  await Promise.all([receiver.stop(), server.stop()]);
  return [
    {
      name: "A delivery after its commit, in ms",
      value: delay,
      bound: "at most",
      target: 50,
    },
    {
      name: "An action's time with webhooks against without",
      value,
      bound: "at most",
      target: 1.2,
    },
    {
      name: "An action's time with an app's webhook against without",
      value: appValue,
      bound: "at most",
      target: 1.2,
    },
  ];
};

async function play(table: OurTable, steps: Step[], thinkMs: number): Promise<number[]> {
  const ms: number[] = [];
  for (const step of steps) {
    if (thinkMs > 0) await sleep(thinkMs);
    ms.push(await timed(() => table.act(step)));
  }
  return ms;
}
