/**
 * Builds the Worker as several modules, where wrangler's own bundling would make one file. At its
 * start the runtime parses them all, but it runs one only when it is imported.
 */

import { readFile, rm } from "node:fs/promises";
import { build, type Plugin } from "esbuild";

/** The spec is a static file, so the Worker needn't make a copy of each schema to name it. */
const withoutSpec: Plugin = {
  name: "without-spec",
  setup({ onLoad }) {
    onLoad({ filter: /zod-to-openapi.dist.index\.mjs$/ }, () => ({
      contents: `export function extendZodWithOpenApi({ ZodType }) {
        ZodType.prototype.openapi = function () { return this; };
      }`,
    }));
  },
};

/** A string costs a parser little, and the same data as code costs as much as code. */
const dataAsText: Plugin = {
  name: "data-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /(deck|data)\.json$/ }, async ({ path }) => {
      const json = JSON.stringify(JSON.parse(await readFile(path, "utf8")));
      return { contents: `export default JSON.parse(${JSON.stringify(json)});` };
    });
  },
};

// Chunks are named by their content, so old ones would pile up.
await rm("dist/modules", { recursive: true, force: true });
await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist/modules",
  bundle: true,
  splitting: true,
  // wrangler.toml finds them by this name.
  chunkNames: "part-[name]-[hash]",
  format: "esm",
  target: "es2024",
  conditions: ["workerd", "worker", "browser"],
  external: ["cloudflare:workers"],
  // Names stay, so that a logged stack can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 500,
  plugins: [withoutSpec, dataAsText],
  logLevel: "warning",
});
