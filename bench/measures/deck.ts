import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../src/protocol/limits.js";
import { Connection } from "../connection.js";
import { startBare } from "../contestants.js";
import { type Measure, median, timed, times, type Verdict } from "../figures.js";
import { openTable, playGame } from "../game.js";
import { IDLE_MS } from "./length.js";

const items = Array.from({ length: LIMITS.deckEntries }, (_, n) => ({
  word: `Vokabel ${n}`,
  aliases: [`ein anderes Wort für ${n}`],
}));
const DECK = { path: "/deck", body: JSON.stringify({ items }) };
/** It is one event too, so that both kinds of game follow one script. */
const JOIN_CODE = { path: "/join-code", body: "" };

/** Games with the longest deck, in turns with games that have none. */
export const deck: Measure = async (isQuick) => {
  const server = await startBare();
  const { settings, steps } = await playGame(server.url, 1, {
    mostSteps: isQuick ? 10 : 100,
    put: JOIN_CODE,
  });
  const lane = async (put: typeof DECK) => ({
    tables: await times(isQuick ? 1 : 8, () => openTable(server.url, settings, { put })),
    acting: [] as number[],
    waking: [] as number[],
  });
  const [long, none] = [await lane(DECK), await lane(JOIN_CODE)];
  const turns = long.tables.flatMap((_, at) =>
    (at % 2 ? [long, none] : [none, long]).flatMap(({ tables, ...ms }) =>
      tables.slice(at, at + 1).map((table) => ({ table, ...ms })),
    ),
  );
  for (const step of steps)
    for (const { table, acting } of turns) acting.push(await timed(() => table.act(step)));
  for (const { table } of turns) table.close();

  await sleep(IDLE_MS);
  const connection = new Connection(server.url);
  await connection.send("GET", "/health");
  for (const { table, waking } of turns)
    waking.push(await timed(() => connection.send("GET", table.path, table.tokens[0])));
  connection.close();
  await server.stop();

  const compare = (name: string, kind: "acting" | "waking", target: number): Verdict => {
    const [ours, without] = [median(long[kind]), median(none[kind])];
    console.log(`  ${name}: ${ours.toFixed(2)} ms with the deck, ${without.toFixed(2)} ms without`);
    return {
      name: `${name} with the longest deck`,
      value: ours / without,
      bound: "at most",
      target,
    };
  };
  return [compare("An action's time", "acting", 1.2), compare("Waking", "waking", 2)];
};
