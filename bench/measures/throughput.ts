import { barbarossa, type Contestant, floor, peer } from "../contestants.js";
import { cpuMicroseconds, type Measure, median, spread, timed, times } from "../figures.js";
import { playGame, type Script } from "../game.js";

interface Heat {
  readonly rate: number;
  readonly cpu: number;
  readonly latencies: number[];
}

/** Plays `games` at once, through the script, `rounds` times. Seating them is not timed. */
async function heat(
  server: Contestant,
  script: Script,
  games: number,
  rounds: number,
): Promise<Heat> {
  const latencies: number[] = [];
  let [ms, cpu] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const tables = await times(games, () => server.open(script));
    cpu -= cpuMicroseconds(server.pid);
    const playing = tables.map((table) => async () => {
      for (const step of script.steps) latencies.push(await timed(() => table.act(step)));
    });
    ms += await timed(() => Promise.all(playing.map((play) => play())));
    cpu += cpuMicroseconds(server.pid);
    for (const table of tables) table.close();
  }
  return { rate: (latencies.length / ms) * 1000, cpu: cpu / latencies.length, latencies };
}

/** Our rate over the rival's. The two take turns, so that a busy moment weighs on both. */
async function race(
  ours: Contestant,
  rival: Contestant,
  games: number,
  isQuick: boolean,
): Promise<number> {
  const rounds = games === 1 && !isQuick ? 2 : 1;
  // Whole games, 32 at a time, would take the peer minutes.
  const mostSteps = isQuick ? 20 : games === 1 ? undefined : 80;
  const lanes = [ours, rival].map((server) => ({ server, heats: [] as Heat[] }));
  for (let seed = 1; seed <= (isQuick ? 1 : 3); seed++) {
    const script = await playGame(ours.url, seed, { mostSteps });
    for (const { server, heats } of seed % 2 ? lanes : lanes.toReversed()) {
      if (seed === 1 && !isQuick) await heat(server, script, games === 1 ? 6 : games, 1);
      heats.push(await heat(server, script, games, rounds));
    }
  }
  const [ourRates = [], rivalRates = []] = lanes.map(({ server, heats }) => {
    const rates = heats.map(({ rate }) => rate);
    const cpu = median(heats.map((each) => each.cpu));
    console.log(
      `  ${server.name}, ${games} at once: ${median(rates).toFixed(0)}/s (${rates.map(Math.round).join(", ")}),`,
      spread(heats.flatMap(({ latencies }) => latencies)) +
        (cpu ? `, ${cpu.toFixed(0)} µs of CPU an action` : ""),
    );
    return rates;
  });
  return median(ourRates.map((rate, index) => rate / (rivalRates[index] ?? Number.NaN)));
}

export const rest: Measure = async (isQuick) => {
  const [ours, rival] = await Promise.all([barbarossa(false), floor()]);
  const value = await race(ours, rival, 32, isQuick);
  await Promise.all([ours.stop(), rival.stop()]);
  return [{ name: "REST against the floor, 32 games", value, bound: "at least", target: 0.6 }];
};

export const sockets: Measure = async (isQuick) => {
  const [ours, rival] = await Promise.all([barbarossa(true), peer()]);
  const one = await race(ours, rival, 1, isQuick);
  const many = await race(ours, rival, 32, isQuick);
  await Promise.all([ours.stop(), rival.stop()]);
  return [
    { name: "4 sockets against boardgame.io, 1 game", value: one, bound: "at least", target: 3 },
    { name: "4 sockets against boardgame.io, 32 games", value: many, bound: "at least", target: 1 },
  ];
};
