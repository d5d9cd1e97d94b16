import { existsSync, readdirSync, readFileSync } from "node:fs";

/** A figure and its target. A figure that this system can't give is NaN, and so a miss. */
export interface Verdict {
  readonly name: string;
  readonly value: number;
  readonly bound: "at least" | "at most";
  readonly target: number;
}

/** `isQuick` shrinks the work, to show that a measure runs. */
export type Measure = (isQuick: boolean) => Promise<Verdict[]>;

export const isMet = ({ value, bound, target }: Verdict): boolean =>
  bound === "at least" ? value >= target : value <= target;

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export const p99 = (values: number[]): number => percentile(values, 0.99);

export const spread = (ms: number[]): string =>
  `median ${median(ms).toFixed(2)} ms, p99 ${p99(ms).toFixed(2)} ms`;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function times<Result>(
  count: number,
  work: (index: number) => Promise<Result>,
): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)));
}

function proc(pid: number, file: string): string {
  const path = `/proc/${pid}/${file}`;
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** User and system time of all threads, which Linux counts in hundredths of a second. */
export function cpuMicroseconds(pid: number): number {
  const fields = proc(pid, "stat").split(") ")[1]?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) * 10_000;
}

/** The time that the thread which runs JavaScript has spent on a core. */
export const mainThreadMs = (pid: number): number =>
  Number.parseInt(proc(pid, "schedstat"), 10) / 1e6;

/** How much of that some work takes. */
export async function cpuOf(pid: number, work: () => Promise<unknown>): Promise<number> {
  const before = mainThreadMs(pid);
  await work();
  return mainThreadMs(pid) - before;
}

/** The time on a core of all threads, V8's compiler and garbage collector among them. */
export function allThreadsMs(pid: number): number {
  const threads = existsSync(`/proc/${pid}/task`) ? readdirSync(`/proc/${pid}/task`) : [];
  const each = threads.map((thread) => Number.parseInt(proc(pid, `task/${thread}/schedstat`), 10));
  return threads.length > 0 ? each.reduce((sum, ns) => sum + (ns || 0), 0) / 1e6 : Number.NaN;
}

export const residentKilobytes = (pid: number): number =>
  Number(/VmRSS:\s+(\d+)/.exec(proc(pid, "status"))?.[1]);

export const peakKilobytes = (pid: number): number =>
  Number(/VmHWM:\s+(\d+)/.exec(proc(pid, "status"))?.[1]);

export const mostOpenFiles = (pid: number): number =>
  Number(/Max open files\s+(\d+)/.exec(proc(pid, "limits"))?.[1]);
