import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Miniflare, type WorkerOptions } from "miniflare";
import { print } from "./terminal.js";

export interface ServerOptions {
  /** Any free port by default. */
  readonly port?: number;
  /** Where games are kept. Without it, they go when the server stops. */
  readonly dataDir?: string;
  /** Values for the variables of wrangler.toml. */
  readonly vars?: Record<string, string>;
}

export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

/** This file is two folders below the package's root, both as source and when built. */
const built = (path: string): string =>
  fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));

async function workerOptions(): Promise<WorkerOptions & { bindings: Record<string, string> }> {
  return JSON.parse(await readFile(built("worker/options.json"), "utf8"));
}

/** The `[vars]` of wrangler.toml. */
export async function defaultVars(): Promise<Record<string, string>> {
  return (await workerOptions()).bindings;
}

/** What workerd reports when a client merely goes away. */
const DISCONNECT = /disconnected:|Network connection lost/;

function report({ message }: { message: string }): void {
  if (DISCONNECT.test(message)) return;
  for (const line of message.split("\n")) print(line, process.stderr);
}

/** Runs the built Worker on workerd, the runtime that Cloudflare runs it on. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { port = 0, dataDir, vars } = options;
  const worker = await workerOptions();
  const miniflare = new Miniflare({
    ...worker,
    modules: [{ type: "ESModule", path: built("worker/index.js") }],
    modulesRoot: built("worker"),
    assets: { ...worker.assets, directory: built("public") },
    bindings: { ...worker.bindings, ...vars },
    durableObjectsPersist: dataDir,
    host: "127.0.0.1",
    port,
    cf: false,
    handleStructuredLogs: report,
  });
  try {
    const { origin } = await miniflare.ready;
    return { url: origin, stop: () => miniflare.dispose() };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
