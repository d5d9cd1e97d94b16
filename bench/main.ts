import { Command, Option } from "commander";
import { isMet, type Measure, type Verdict } from "./figures.js";
import { clay } from "./measures/clay.js";
import { deck } from "./measures/deck.js";
import { length, waking } from "./measures/length.js";
import { matches } from "./measures/matches.js";
import { memory } from "./measures/memory.js";
import { rows } from "./measures/rows.js";
import { serve } from "./measures/serve.js";
import { start } from "./measures/start.js";
import { rest, sockets } from "./measures/throughput.js";
import { webhooks } from "./measures/webhooks.js";

const MEASURES: Record<string, Measure> = {
  start,
  rest,
  sockets,
  length,
  waking,
  deck,
  rows,
  memory,
  serve,
  webhooks,
  matches,
  clay,
};
const PATIENCE_MS = 240_000;

const {
  check,
  only,
  quick = false,
} = new Command("npm run bench --")
  .description("Plays games on the built Worker, and compares it with the platform and a peer.")
  .option("--check", "exit with 1 if a target is missed")
  .addOption(new Option("--only <name>", "run one measure").choices(Object.keys(MEASURES)))
  .addOption(new Option("--quick", "only show that the measures run").conflicts("check"))
  .parse()
  .opts<{ check?: boolean; only?: string; quick?: boolean }>();

// An orderly exit takes the servers with it.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const verdicts: Verdict[] = [];
for (const [name, measure] of Object.entries(MEASURES)) {
  if (only && only !== name) continue;
  console.log(name);
  const watchdog = setTimeout(() => {
    throw new Error(`The ${name} measure is stuck.`);
  }, PATIENCE_MS);
  for (const verdict of await measure(quick)) {
    const { value, bound, target } = verdict;
    const outcome = isMet(verdict) ? "met" : "MISSED";
    console.log(`  ${verdict.name}: ${value.toFixed(2)} (${bound} ${target}: ${outcome})`);
    verdicts.push(verdict);
  }
  clearTimeout(watchdog);
}

const missed = verdicts.filter((verdict) => !isMet(verdict));
console.log(
  `${verdicts.length - missed.length} of ${verdicts.length} targets met in ${process.uptime().toFixed(0)} s` +
    (quick ? ", with too little work to tell" : "") +
    missed.map(({ name, value }) => `; missed: ${name} (${value.toFixed(2)})`).join(""),
);
if (check && missed.length > 0) process.exitCode = 1;
