/** Samples V8 while one game after another is played, and says where an action's time goes. */

import { on, once } from "node:events";
import type { Profiler } from "node:inspector";
import WebSocket from "ws";
import { freePort } from "../scripts/free-port.js";
import { startBare } from "./contestants.js";
import { openTable, playGame, type Transport } from "./game.js";

const GAMES = 20;

const WORKER = "the Worker";
const VIEWS = "building, serializing and sending views";

/** A sample belongs to the innermost of these functions on its stack. */
const STAGES: Record<string, string> = {
  dispatch: WORKER,
  readMessage: "parsing",
  parseAction: "parsing",
  "#execute": "the rest of the room",
  receiveAction: "the rest of the room",
  webSocketMessage: "the rest of the room",
  decide: "the rules",
  commit: "storing",
  // V8 inlines these into each other, so they can't be told apart.
  broadcast: VIEWS,
  reply: VIEWS,
  "#write": VIEWS,
  "(idle)": "workerd, or waiting",
  "(program)": "workerd, or waiting",
  "(garbage collector)": "collecting garbage",
};

async function profile(transport: Transport): Promise<Profiler.Profile> {
  const inspectorAddress = `127.0.0.1:${await freePort()}`;
  const server = await startBare({ inspectorAddress });
  const script = await playGame(server.url, 1);
  const play = async (): Promise<void> => {
    for (let game = 0; game < GAMES; game++) {
      const table = await openTable(server.url, script.settings, { transport });
      for (const step of script.steps) await table.act(step);
      table.close();
    }
  };
  const inspector = new WebSocket(`ws://${inspectorAddress}/worker`);
  await once(inspector, "open");
  const call = async (method: string, params = {}) => {
    inspector.send(JSON.stringify({ id: 1, method, params }));
    for await (const [message] of on(inspector, "message")) {
      const { id, result } = JSON.parse(message);
      if (id) return result;
    }
  };
  await call("Profiler.enable");
  await call("Profiler.setSamplingInterval", { interval: 200 });
  const sample = async (): Promise<Profiler.Profile> => {
    await call("Profiler.start");
    await play();
    return (await call("Profiler.stop")).profile;
  };
  // The warm-up is sampled too, or functions that V8 inlines during it are missing from the stacks.
  await sample();
  const result = await sample();
  inspector.close();
  await server.stop();
  return result;
}

function sharesOf({ nodes }: Profiler.Profile): string {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const samples = new Map<string, number>();
  const walk = (node: Profiler.ProfileNode | undefined, outer: string): void => {
    const stage = STAGES[node?.callFrame.functionName ?? ""] ?? outer;
    samples.set(stage, (samples.get(stage) ?? 0) + (node?.hitCount ?? 0));
    for (const id of node?.children ?? []) walk(byId.get(id), stage);
  };
  // What runs after an await has no caller on its stack, and nearly all such code is the Worker's.
  walk(nodes[0], WORKER);
  const total = [...samples.values()].reduce((sum, count) => sum + count, 0);
  return [...samples]
    .sort(([, one], [, other]) => other - one)
    .map(([stage, count]) => `  ${((100 * count) / total).toFixed(0)}% ${stage}`)
    .join("\n");
}

for (const transport of ["rest", "sockets"] as const) {
  console.log(`By ${transport}:\n${sharesOf(await profile(transport))}`);
}
