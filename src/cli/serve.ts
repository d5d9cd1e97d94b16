import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isEveryAddress } from "./listen-address.js";
import { openFilesWarning } from "./open-files.js";
import { type Server, type ServerOptions, startServer } from "./server.js";
import { print } from "./terminal.js";
import { variablesFromEnvironment } from "./variables.js";

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly trustProxy?: boolean;
}

/** A workerd that keeps dying is started no more often than this. */
const RESTART_MS = 1000;

export async function serve({ data, ...flags }: ServeOptions): Promise<void> {
  const vars = variablesFromEnvironment();
  const onGameStep = (line: string): void => print(line, process.stderr);
  const options = { ...flags, dataDir: resolve(data), vars, onGameStep };
  const stopped = new Promise<void>((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop());
  });
  const server = await startServer(options);
  const warning = openFilesWarning();
  if (warning) print(`warning: ${warning}`, process.stderr);
  announce(server, options.dataDir);
  await keepRunning(server, { ...options, host: server.address, port: server.port }, stopped);
}

/** Starts workerd again whenever it dies. If that fails it throws, and the command exits with 1. */
async function keepRunning(
  first: Server,
  options: ServerOptions,
  stopped: Promise<void>,
): Promise<void> {
  for (let server = first; ; server = await startServer(options)) {
    const startedAt = performance.now();
    const how = await Promise.race([stopped, server.ended]);
    if (!how) return server.stop();
    print(`warning: workerd ${how}. Starting it again.`, process.stderr);
    await sleep(Math.max(0, startedAt + RESTART_MS - performance.now()));
  }
}

function announce({ url, address, port }: Server, dataDir: string): void {
  print(`Barbarossa is serving at ${url}`);
  if (isEveryAddress(address)) {
    for (const each of lanAddresses()) print(`On your network: http://${each}:${port}`);
  }
  print(`The API's reference is at ${url}/docs`);
  print(`Games are kept in ${dataDir}`);
  print("Press Ctrl-C to stop.");
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}
