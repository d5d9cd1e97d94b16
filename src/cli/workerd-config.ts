/** Turns wrangler.toml into workerd's configuration. `workerd.capnp`, in its package, is the schema. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST, type WorkerOptions, workerOptions } from "./built.js";
import { capnp, Embedded, type Struct } from "./capnp.js";
import { uniqueKeyOf } from "./object-files.js";

export interface WorkerSettings {
  /** Values for the Worker's variables, over those of wrangler.toml. */
  readonly vars?: Record<string, string>;
  /** Takes each client's address from `X-Forwarded-For`. */
  readonly trustProxy?: boolean;
  /** Rate limits count as ever, but refuse nobody. */
  readonly isUnlimited?: boolean;
  /** Leaves out `src/selfhost/entry.ts`, so there are no pages and clients have no address. */
  readonly isBare?: boolean;
  /** The source of a module to run in place of the bundle, which it may import as "./index.js". */
  readonly main?: string;
  /** Keeps idle objects in memory, where workerd would evict them after 10 s. */
  readonly preventEviction?: boolean;
  /** Whoever sends this may wake any object. */
  readonly wakeKey?: string;
}

const RATE_LIMIT_MODULE = "selfhost:rate-limit";

/** `address` has the port in it. workerd must be given `DIST` as its import path. */
export function workerdConfig(address: string, dataDir: string, settings: WorkerSettings): string {
  const options = workerOptions();
  const worker = {
    modules: modules(settings),
    compatibilityDate: options.compatibilityDate,
    compatibilityFlags: options.compatibilityFlags,
    bindings: [...workerBindings(options, settings), ...entryBindings(settings)],
    durableObjectNamespaces: namespaces(options, settings),
    durableObjectStorage: { localDisk: "data" },
  };
  const rateLimit = new Embedded("/selfhost/rate-limit.js");
  const config: Struct = {
    services: [
      { name: "worker", worker },
      { name: "data", disk: { path: dataDir, writable: true } },
      { name: "dist", disk: { path: DIST, allowDotfiles: true } },
      { name: "assets", disk: { path: join(DIST, "public") } },
      { name: "internet", network: network(options, settings) },
    ],
    sockets: [{ name: "http", address, http: {}, service: "worker" }],
    extensions: [{ modules: [{ name: RATE_LIMIT_MODULE, internal: true, esModule: rateLimit }] }],
    logging: { structuredLogging: true },
  };
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = ${capnp(config)};`;
}

/** workerd runs the first, and each imports the next. The chunks come last. */
function modules({ isBare, main }: WorkerSettings): Struct[] {
  const bundle = new Embedded("/worker/index.js");
  const first = [
    ...(isBare ? [] : [{ name: "entry.js", esModule: new Embedded("/selfhost/entry.js") }]),
    { name: "main.js", esModule: main ?? bundle },
  ];
  // workerd parses every module that it is given, so a stand-in's start would pay for the bundle.
  if (main && !main.includes("./index.js")) return first;
  return [
    ...first,
    ...(main ? [{ name: "index.js", esModule: bundle }] : []),
    ...readdirSync(join(DIST, "worker"))
      .filter((name) => name.endsWith(".js") && name !== "index.js")
      .map((name) => ({ name, esModule: new Embedded(`/worker/${name}`) })),
  ];
}

function workerBindings(options: WorkerOptions, { vars, isUnlimited }: WorkerSettings): Struct[] {
  return [
    ...Object.entries({ ...options.bindings, ...vars }).map(([name, value]) => json(name, value)),
    { name: "ASSETS", service: "assets" },
    ...Object.entries(options.durableObjects).map(([name, { className }]) => ({
      name,
      durableObjectNamespace: className,
    })),
    ...Object.entries(options.ratelimits).map(([name, { simple }]) => {
      const rule = isUnlimited ? { ...simple, limit: Number.MAX_SAFE_INTEGER } : simple;
      return {
        name,
        wrapped: { moduleName: RATE_LIMIT_MODULE, innerBindings: [json("rule", rule)] },
      };
    }),
  ];
}

function entryBindings({ trustProxy = false, wakeKey = "" }: WorkerSettings): Struct[] {
  return [
    { name: "SELFHOST_SITE", json: new Embedded("/selfhost/site.json") },
    { name: "SELFHOST_FILES", service: "dist" },
    json("SELFHOST_TRUST_PROXY", trustProxy),
    json("SELFHOST_WAKE_KEY", wakeKey),
  ];
}

/** Where the Worker's own `fetch` may go. workerd judges a name by its addresses, as it connects. */
function network({ bindings }: WorkerOptions, { vars }: WorkerSettings): Struct {
  const isOpen = (vars?.WEBHOOK_TARGETS ?? bindings.WEBHOOK_TARGETS) === "any";
  const allow = isOpen ? ["public", "private"] : ["public"];
  return { allow, tlsOptions: { trustBrowserCas: true } };
}

function namespaces(options: WorkerOptions, { preventEviction = false }: WorkerSettings): Struct[] {
  return Object.values(options.durableObjects).map(({ className, useSQLite = false }) => ({
    className,
    uniqueKey: uniqueKeyOf(className),
    enableSql: useSQLite,
    preventEviction,
  }));
}

function json(name: string, value: unknown): Struct {
  return { name, json: JSON.stringify(value) };
}
