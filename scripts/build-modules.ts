/**
 * Builds the Worker as several modules. The runtime compiles a module only when it is imported, so
 * what `import()` asks for costs nothing until then. wrangler's own bundling would make one file.
 */

import { rm } from "node:fs/promises";
import { build, type Plugin } from "esbuild";

/** `z` is imported whole, which would keep zod's messages in 64 languages. English is imported apart. */
const englishOnly: Plugin = {
  name: "english-only",
  setup({ onLoad }) {
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "export {};" }));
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
  plugins: [englishOnly],
  logLevel: "warning",
});
