/** Counts what whole games against two bots cost an assistant, in calls and in text. */

import { startServer } from "../src/cli/server";
import { Assistant, effortOf, REVISIONS } from "./assistant";

const GAMES_EACH = 5;

const server = await startServer({ isUnlimited: true });
const rows = [];
for (const revision of REVISIONS) {
  for (let game = 0; game < GAMES_EACH; game++) {
    const assistant = await Assistant.connect(server.url, revision);
    const toolsBytes = Buffer.byteLength(JSON.stringify(await assistant.client.listTools()));
    await assistant.call("new_game", { name: "Cy", bots: 2 });
    await assistant.playUntil();
    const { turns, calls, textBytes, answersAndVerdicts } = effortOf(assistant);
    const perTurn = (count: number): number => Number((count / turns).toPrecision(3));
    rows.push({
      revision,
      toolsBytes,
      turns,
      "calls a turn": perTurn(calls),
      "answer and judge a turn": perTurn(answersAndVerdicts),
      "kB a turn": perTurn(textBytes / 1000),
    });
  }
}
console.table(rows);
await server.stop();
