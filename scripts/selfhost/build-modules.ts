import { build, type Plugin } from "esbuild";

/** The entry imports the Worker's source for its types, but must run the bundle as it is. */
const workerStaysOutside: Plugin = {
  name: "worker-stays-outside",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\.\/index$/ }, ({ importer }) =>
      importer.endsWith("entry.ts") ? { path: "./main.js", external: true } : undefined,
    );
  },
};

/** Builds the two modules that run in workerd beside the Worker. */
export async function buildModules(): Promise<void> {
  await build({
    entryPoints: ["src/selfhost/entry.ts", "src/selfhost/rate-limit.ts"],
    outdir: "dist/selfhost",
    bundle: true,
    format: "esm",
    external: ["cloudflare:workers"],
    plugins: [workerStaysOutside],
    logLevel: "warning",
  });
}
