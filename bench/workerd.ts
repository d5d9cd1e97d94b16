import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { type ServerProcess, startProcess } from "./process.js";

export interface WorkerdOptions {
  /** Where games are kept. Without it, they go when the server stops. */
  readonly dataDir?: string;
  /** Any free port by default. */
  readonly port?: number;
  /** Values for the variables of wrangler.toml. */
  readonly vars?: Record<string, string>;
  /** A module to run in place of the bundle, which it may import as "./index.js". */
  readonly main?: URL;
  /** Keeps idle rooms in memory, where workerd would evict them after 10 s. */
  readonly preventEviction?: boolean;
  /** Gets each line that the server logs. They go to stderr by default. */
  readonly onLog?: (line: string) => void;
}

interface BuiltOptions {
  readonly compatibilityDate: string;
  readonly compatibilityFlags: string[];
  readonly bindings: Record<string, string>;
  readonly durableObjects: Record<string, { className: string }>;
  readonly ratelimits: Record<string, unknown>;
}

const BINARY: string = createRequire(import.meta.url)("workerd").default;
const read = (path: string | URL): string => readFileSync(new URL(path, import.meta.url), "utf8");
const quote = (value: unknown): string => JSON.stringify(value);

function configuration(modules: string[], dataDir: string, options: WorkerdOptions): string {
  const built: BuiltOptions = JSON.parse(read("../dist/worker/options.json"));
  const rooms = Object.entries(built.durableObjects);
  const bindings = [
    ...Object.entries({ ...built.bindings, ...options.vars }).map(
      ([name, value]) => `(name = "${name}", text = ${quote(value)})`,
    ),
    ...rooms.map(
      ([name, room]) => `(name = "${name}", durableObjectNamespace = "${room.className}")`,
    ),
    `(name = "RATE_LIMITS", json = ${quote(quote(Object.values(built.ratelimits)))})`,
  ];
  const namespaces = rooms.map(
    ([, { className }]) => `(className = "${className}", uniqueKey = "${className}",
      enableSql = true, preventEviction = ${options.preventEviction ?? false})`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (
          modules = [${modules.map((name) => `(name = "${name}", esModule = embed "${name}")`)}],
          compatibilityDate = ${quote(built.compatibilityDate)},
          compatibilityFlags = ${quote(built.compatibilityFlags)},
          bindings = [${bindings}],
          durableObjectNamespaces = [${namespaces}],
          durableObjectStorage = (localDisk = "disk"),
        )),
        (name = "disk", disk = (path = ${quote(dataDir)}, writable = true)),
      ],
      sockets = [(name = "http", address = "127.0.0.1:${options.port ?? 0}", http = (), service = "main")],
    );`;
}

/** Runs the built Worker on bare workerd: the local proxy and asset layers would hide its cost. */
export function startWorkerd(options: WorkerdOptions = {}): Promise<ServerProcess> {
  const bundle = read("../dist/worker/index.js");
  const modules = {
    "entry.js": read("workers/entry.js"),
    ...(options.main
      ? { "main.js": read(options.main), "index.js": bundle }
      : { "main.js": bundle }),
  };
  const prepare = (scratch: string): string[] => {
    const dataDir = resolve(options.dataDir ?? join(scratch, "data"));
    mkdirSync(dataDir, { recursive: true });
    for (const [name, text] of Object.entries(modules)) writeFileSync(join(scratch, name), text);
    const config = join(scratch, "config.capnp");
    writeFileSync(config, configuration(Object.keys(modules), dataDir, options));
    return ["serve", config, "--control-fd=1"];
  };
  return startProcess(BINARY, prepare, options.onLog);
}
