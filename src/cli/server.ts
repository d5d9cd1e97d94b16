/** The one way to run the built Worker: for `serve` and `demo`, and the tests, scripts and benchmark. */

import { resolve } from "node:path";
import { lockFolder } from "./data-folder.js";
import { prepareFolder } from "./folder-tasks.js";
import { isEveryAddress, listenAddress, withPort } from "./listen-address.js";
import { temporaryFolder } from "./temporary-folder.js";
import { print } from "./terminal.js";
import { startWorkerd } from "./workerd.js";
import { type WorkerSettings, workerdConfig } from "./workerd-config.js";
import { isGameStep } from "./workerd-log.js";

export interface ServerOptions extends WorkerSettings {
  /** 127.0.0.1 by default. */
  readonly host?: string;
  /** Any free port by default. */
  readonly port?: number;
  /** Where games are kept. Without it, they go when the server stops. */
  readonly dataDir?: string;
  /** Opens V8's inspector there, for the benchmark's profile. */
  readonly inspectorAddress?: string;
  /** Gets each line of the log, but for games' steps. They go to standard error by default. */
  readonly onLog?: (line: string) => void;
  /** Gets the line for each game that is created, starts, ends or is deleted. */
  readonly onGameStep?: (line: string) => void;
}

export interface Server {
  /** Where this machine reaches it. */
  readonly url: string;
  /** The IP address that it listens on. */
  readonly address: string;
  readonly port: number;
  /** workerd's process id. */
  readonly pid: number;
  /** Says how workerd ended, once it has and its folder is free. */
  readonly ended: Promise<string>;
  /** Lets the requests under way finish, for a moment at most. */
  stop(): Promise<void>;
  /** Ends it at once, as a crash would. */
  kill(): Promise<void>;
}

/** After SIGTERM, workerd would wait for as long as its streams last. */
const GRACE_MS = 500;

/** Runs the built Worker on workerd, the runtime that Cloudflare runs it on. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { host = "127.0.0.1", onLog = (line) => print(line, process.stderr) } = options;
  const folder = options.dataDir ? { path: resolve(options.dataDir) } : temporaryFolder();
  const lock = await lockFolder(folder.path);
  const release = (): void => {
    lock.release();
    if ("remove" in folder) folder.remove();
  };
  try {
    const address = await listenAddress(host, options.port ?? 0);
    const tasks = options.dataDir ? await prepareFolder(folder.path, options, onLog) : undefined;
    const settings = tasks?.settings ?? options;
    const config = workerdConfig(withPort(address, options.port ?? 0), folder.path, settings);
    const flags = options.inspectorAddress ? [`--inspector-addr=${options.inspectorAddress}`] : [];
    const workerd = await startWorkerd(config, flags, lock, (line) =>
      isGameStep(line) ? options.onGameStep?.(line) : onLog(line),
    );
    const { pid, port } = workerd;
    const url = `http://${withPort(isEveryAddress(address) ? "127.0.0.1" : address, port)}`;
    tasks?.run(workerd, url);
    const ended = workerd.ended.finally(release);
    const end = async (signal: NodeJS.Signals): Promise<void> => {
      workerd.signal(signal);
      const impatience = setTimeout(() => workerd.signal("SIGKILL"), GRACE_MS);
      await ended;
      clearTimeout(impatience);
    };
    return {
      url,
      address,
      port,
      pid,
      ended,
      stop() {
        tasks?.noteStop();
        return end("SIGTERM");
      },
      kill: () => end("SIGKILL"),
    };
  } catch (error) {
    release();
    throw error;
  }
}
