import { Connection } from "../connection.js";
import { barbarossa, type Contestant, floor, peer, socketFloor } from "../contestants.js";
import {
  cpuMicroseconds,
  type Measure,
  median,
  p99,
  spread,
  timed,
  times,
  type Verdict,
} from "../figures.js";
import { playGame, type Script } from "../game.js";

/** Until V8 has compiled a server's code, its compiler takes the core that the client needs. */
const WARM_UPS = 3;

interface Heat {
  readonly rate: number;
  readonly cpu: number;
  readonly latencies: number[];
  readonly resent: number;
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
  const resentBefore = Connection.resent;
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
  const resent = Connection.resent - resentBefore;
  return { rate: (latencies.length / ms) * 1000, cpu: cpu / latencies.length, latencies, resent };
}

/** Each contestant's heats. They take turns, so that a busy moment weighs on all. The first is ours. */
async function race(contestants: Contestant[], games: number, isQuick: boolean): Promise<Heat[][]> {
  const rounds = games === 1 && !isQuick ? 2 : 1;
  // Whole games, 32 at a time, would take the peer minutes.
  const mostSteps = isQuick ? 20 : games === 1 ? undefined : 80;
  const lanes = contestants.map((server) => ({ server, heats: [] as Heat[] }));
  for (let seed = 1; seed <= (isQuick ? 1 : 3); seed++) {
    const script = await playGame(contestants[0]?.url ?? "", seed, { mostSteps });
    for (const { server, heats } of seed % 2 ? lanes : lanes.toReversed()) {
      if (seed === 1 && !isQuick) await heat(server, script, Math.max(12, games), WARM_UPS);
      heats.push(await heat(server, script, games, rounds));
    }
  }
  for (const { server, heats } of lanes) report(`${server.name}, ${games} at once`, heats);
  return lanes.map(({ heats }) => heats);
}

function report(name: string, heats: Heat[]): void {
  const rates = heats.map(({ rate }) => rate);
  const cpu = median(heats.map((each) => each.cpu));
  const resent = heats.reduce((sum, each) => sum + each.resent, 0);
  console.log(
    `  ${name}: ${median(rates).toFixed(0)}/s (${rates.map(Math.round).join(", ")}),`,
    `${spread(latenciesOf(heats))}, ${cpu ? `${cpu.toFixed(0)} µs of CPU an action, ` : ""}${resent} sent again`,
  );
}

const latenciesOf = (heats: Heat[] = []): number[] => heats.flatMap(({ latencies }) => latencies);

/** The median of the heats' ratios. */
function faster(name: string, target: number, ours: Heat[] = [], rival: Heat[] = []): Verdict {
  const value = median(ours.map(({ rate }, at) => rate / (rival[at]?.rate ?? Number.NaN)));
  return { name, value, bound: "at least", target };
}

function tail(name: string, ours?: Heat[], rival?: Heat[]): Verdict {
  const value = p99(latenciesOf(ours)) / p99(latenciesOf(rival));
  return { name, value, bound: "at most", target: 2 };
}

export const rest: Measure = async (isQuick) => {
  const contestants = await Promise.all([barbarossa("rest"), floor()]);
  const [ours, least] = await race(contestants, 32, isQuick);
  await Promise.all(contestants.map(({ stop }) => stop()));
  return [
    faster("REST against the floor, 32 games", 0.72, ours, least),
    tail("REST's p99 against the floor's, 32 games", ours, least),
  ];
};

export const sockets: Measure = async (isQuick) => {
  const contestants = await Promise.all([barbarossa("sockets"), peer(), socketFloor()]);
  const [ourOne, peerOne, leastOne] = await race(contestants, 1, isQuick);
  const [ourMany, peerMany, leastMany] = await race(contestants, 32, isQuick);
  await Promise.all(contestants.map(({ stop }) => stop()));
  return [
    faster("Sockets against boardgame.io, 1 game", 4, ourOne, peerOne),
    faster("Sockets against boardgame.io, 32 games", 1.9, ourMany, peerMany),
    faster("Sockets against the socket floor, 1 game", 0.7, ourOne, leastOne),
    faster("Sockets against the socket floor, 32 games", 0.7, ourMany, leastMany),
    tail("Sockets' p99 against boardgame.io's, 32 games", ourMany, peerMany),
  ];
};
