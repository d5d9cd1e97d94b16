import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface ServerProcess {
  readonly url: string;
  readonly pid: number;
  /** Ends the server with SIGTERM. */
  stop(): Promise<void>;
  /** Ends the server with SIGKILL, as a crash would. */
  kill(): Promise<void>;
}

const GRACE_MS = 1000;

/**
 * Runs a server that prints a line of JSON with its `port` once it listens. `prepare` gets a
 * folder that goes when the server does, and returns the arguments.
 */
export async function startProcess(
  command: string,
  prepare: (scratch: string) => string[],
  onLog: (line: string) => void = console.error,
): Promise<ServerProcess> {
  const scratch = mkdtempSync(join(tmpdir(), "barbarossa-bench-"));
  const child = spawn(command, prepare(scratch), {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const sweep = (): void => {
    child.kill("SIGKILL");
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once("exit", sweep);
  const exited = once(child, "exit").finally(() => {
    process.off("exit", sweep);
    sweep();
  });
  createInterface(child.stderr).on("line", onLog);
  const port = await new Promise<number>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) =>
      line.startsWith('{"event":"listen"') ? resolve(JSON.parse(line).port) : onLog(line),
    );
    exited.then(() => reject(new Error(`${command} ended before it listened.`)), reject);
  });
  const end = async (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    // On SIGTERM, workerd waits for its clients to leave.
    const impatience = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
    await exited;
    clearTimeout(impatience);
  };
  return {
    url: `http://127.0.0.1:${port}`,
    pid: child.pid ?? Number.NaN,
    stop: () => end("SIGTERM"),
    kill: () => end("SIGKILL"),
  };
}
