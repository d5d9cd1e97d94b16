/**
 * Generates SDKs from the spec as a stranger would, and plays whole games with them: one against
 * today's server, and another against one that has grown since the SDK was generated.
 * Arguments, such as `csharp go`, choose among the SDKs.
 */

import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { startServer } from "../src/cli/server";
import { type Generator, generators } from "./sdks/generators";
import { LATER_CODE, startLaterServer } from "./sdks/later-server";
import { checkFollowedEvents, checkPlayedGame } from "./sdks/played-game";
import { checkReconnections, startStreamRecorder } from "./sdks/reconnection";
import { pythonWithHttpx, run } from "./sdks/run";

const chosen = process.argv.slice(2);
const SDKS = Object.entries(generators(await pythonWithHttpx())).filter(
  ([sdk]) => chosen.length === 0 || chosen.includes(sdk),
);
assert(SDKS.length >= chosen.length, "An SDK is named by its folder in `examples`.");

/** Unlike `Promise.all`, this leaves no program running when one fails, and shows every failure. */
async function all(checks: Promise<unknown>[]): Promise<void> {
  const results = await Promise.allSettled(checks);
  const errors = results.flatMap((result) => (result.status === "rejected" ? result.reason : []));
  if (errors.length > 0) throw errors.length > 1 ? new AggregateError(errors) : errors[0];
}

await all(
  SDKS.map(async ([sdk, { generate }]) => {
    await rm(`examples/${sdk}/generated`, { recursive: true, force: true });
    await run(generate, `examples/${sdk}`);
  }),
);
console.log(`Generated ${SDKS.length} SDKs.`);

const log: string[] = [];
const today = await startServer({ vars: { STREAM_SECONDS: "1" }, onLog: (line) => log.push(line) });
const later = await startLaterServer(today.url);

async function checkTypeScript(): Promise<void> {
  // One project holds them all, so it compiles only once all are generated.
  if (chosen.length > 0) return;
  await run([process.execPath, "node_modules/typescript/bin/tsc", "-p", "examples"]);
  console.log("The TypeScript ones compile, orval's among them.");
}

async function checkSdk([sdk, generator]: [string, Generator]): Promise<void> {
  if (generator.compile) await run(generator.compile, `examples/${sdk}`);
  await all([checkGame(sdk, generator, false), checkGame(sdk, generator, true)]);
}

async function checkGame(
  sdk: string,
  { play, follows }: Generator,
  isLater: boolean,
): Promise<void> {
  if (!play) return;
  const recorder = await startStreamRecorder(isLater ? later.url : today.url);
  const printed = await run([...play, recorder.url], `examples/${sdk}`).finally(recorder.stop);
  const refusal = isLater ? `Refused with 409 ${LATER_CODE}` : "Waiting for two more players";
  const record = await checkPlayedGame(today.url, printed, refusal);
  const summary = [record.result.reason, `${record.events.length} events`];
  if (follows) {
    checkFollowedEvents(printed, record, isLater);
    summary.push(checkReconnections(recorder.streams));
  }
  console.log(`${sdk} against ${isLater ? "a later" : "today's"} server: ${summary.join(", ")}`);
}

try {
  await all([checkTypeScript(), ...SDKS.map(checkSdk)]);
} catch (error) {
  console.error(log.join("\n"));
  throw error;
} finally {
  await later.stop();
  await today.stop();
}
