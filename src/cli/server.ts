import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Miniflare, type WorkerOptions } from "miniflare";

export interface ServerOptions {
  /** Any free port by default. */
  readonly port?: number;
  readonly host?: string;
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

/** Runs the built Worker on workerd, the runtime that Cloudflare runs it on. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { port = 0, host = "127.0.0.1", dataDir, vars } = options;
  const worker: WorkerOptions = JSON.parse(await readFile(built("worker/options.json"), "utf8"));
  const miniflare = new Miniflare({
    ...worker,
    modules: [{ type: "ESModule", path: built("worker/index.js") }],
    modulesRoot: built("worker"),
    assets: { ...worker.assets, directory: built("public") },
    bindings: { ...worker.bindings, ...vars },
    durableObjectsPersist: dataDir,
    host,
    port,
    cf: false,
  });
  try {
    const { origin } = await miniflare.ready;
    return { url: origin, stop: () => miniflare.dispose() };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
