import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { temporaryFolder } from "../src/cli/temporary-folder";
import { isGameStep } from "../src/cli/workerd-log.js";

export interface NodeServer {
  readonly url: string;
  readonly pid: number;
  stop(): Promise<void>;
}

/** Prints a line of a server's log, unless it only tells of a request that was refused. */
export function logFault(line: string): void {
  if (!isGameStep(line) && !/"status":4\d\d/.test(line)) console.error(line);
}

/** Runs a Node program whose first line ends with the URL that it serves at. */
export async function startNodeServer(
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<NodeServer> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  createInterface(child.stderr).on("line", logFault);
  const end = (): void => void child.kill();
  process.on("exit", end);
  const exited = once(child, "exit").finally(() => process.off("exit", end));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /http:\S+$/.exec(String(line))?.[0];
  if (!url) throw new Error(`${args.join(" ")} printed no URL.`);
  const stop = async (): Promise<void> => {
    end();
    await exited;
  };
  return { url, pid: Number(child.pid), stop };
}

/** Runs the built `barbarossa serve` on a free port, with a folder that goes when we exit. */
export function startServe(flags: string[] = [], env?: NodeJS.ProcessEnv): Promise<NodeServer> {
  const data = temporaryFolder().path;
  return startNodeServer(
    ["dist/cli/main.js", "serve", "--port", "0", "--data", data, ...flags],
    env,
  );
}
