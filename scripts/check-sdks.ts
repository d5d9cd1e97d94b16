/**
 * Proves that SDKs generated from the spec work unedited: each example plays a whole game against
 * today's server, and another against one that has grown since the SDK was generated.
 */

import { startServer } from "../src/cli/server";
import { compileSdks, generateSdks } from "./sdks/generate";
import { LATER_CODE, startLaterServer } from "./sdks/later-server";
import { checkPlayedGame } from "./sdks/played-game";
import { pythonWithHttpx, run } from "./sdks/run";

const python = await pythonWithHttpx();
const EXAMPLES: Record<string, (url: string) => Promise<string>> = {
  "openapi-fetch": (url) =>
    run(process.execPath, ["--import", "tsx", "examples/openapi-fetch/play.ts", url]),
  "hey-api": (url) => run(process.execPath, ["--import", "tsx", "examples/hey-api/play.ts", url]),
  python: (url) => run(python, ["examples/python/play.py", url]),
};

await generateSdks();
await compileSdks();
console.log("Generated four SDKs. The TypeScript and Java ones compile.");

const today = await startServer();
const later = await startLaterServer(today.url);
const SERVERS = [
  { name: "today's server", url: today.url, refusal: "Waiting for two more players" },
  { name: "a later server", url: later.url, refusal: `Refused with 409 ${LATER_CODE}` },
];
try {
  for (const [sdk, play] of Object.entries(EXAMPLES)) {
    await Promise.all(
      SERVERS.map(async ({ name, url, refusal }) => {
        const game = await checkPlayedGame(today.url, await play(url), refusal);
        console.log(`${sdk} played against ${name}: ${game}`);
      }),
    );
  }
} finally {
  await later.stop();
  await today.stop();
}
