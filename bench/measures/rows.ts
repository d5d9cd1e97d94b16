import { type Measure, times } from "../figures.js";
import { OPENING_ACTIONS, playGame } from "../game.js";
import { readMeter, startMetered } from "../meter.js";

/**
 * A table that takes 6 s over each move, on the default 300 s clock, played 100 times as fast. So
 * an alarm that was left early rings as often as it would there.
 */
const PACE = {
  thinkMs: 60,
  settings: { decisionSeconds: 3, sculptSeconds: 18, lightningWindowMs: 100 },
};

export const rows: Measure = async (isQuick) => {
  const games = isQuick ? 2 : 12;
  const server = await startMetered();
  const scripts = await times(games, (index) =>
    playGame(server.url, index + 1, isQuick ? { ...PACE, thinkMs: 0 } : PACE),
  );
  const meter = await readMeter(server.url);
  await server.stop();

  const steps = scripts.flatMap((script) => script.steps);
  const actions = steps.length + games * OPENING_ACTIONS;
  const mix: Record<string, number> = {};
  for (const { action } of steps) mix[action] = (mix[action] ?? 0) + 1;
  const perGame = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, count]) => `${name} ${(count / games).toFixed(1)}`)
      .join(", ");
  console.log(`  A whole game, with 4 sockets and no pictures: ${perGame({ actions, ...meter })}`);
  console.log(`  Its moves: ${perGame(mix)}`);
  const value = meter.rowsWritten / actions;
  return [{ name: "Rows written an action", value, bound: "at most", target: 1.45 }];
};
