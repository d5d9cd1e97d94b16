/** Builds dist/public, the static files that are served ahead of the Worker. */

import { cp, rm } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";
import { buildDocs } from "./build-docs";
import { buildIcons } from "./build-icons";

const SWAGGER_UI = ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE", "NOTICE"];

await cp("web/public", "dist/public", { recursive: true });
for (const file of ["openapi.json", "openapi-3.0.json"]) {
  await cp(`openapi/${file}`, `dist/public/${file}`);
}
for (const file of SWAGGER_UI) {
  await cp(`node_modules/swagger-ui-dist/${file}`, `dist/public/swagger-ui/${file}`);
}
await buildDocs();
await buildIcons();

// Chunks are named by their content, so old ones would pile up.
await rm("dist/public/app", { recursive: true, force: true });
const options: BuildOptions = {
  outdir: "dist/public/app",
  bundle: true,
  format: "esm",
  minify: true,
  // Escapes would double the size of a Chinese or Japanese text.
  charset: "utf8",
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  logLevel: "warning",
};
// Splitting keeps three.js and the bots out of the page until an `import()` asks for them.
await build({ ...options, entryPoints: ["web/main.tsx"], splitting: true });
// Built apart, or what the two share would split the game's first page into more chunks.
await build({ ...options, entryPoints: { operator: "web/operator/main.tsx" } });
// At the top, since its folder is its scope, and not a module, which older Firefox refuses.
await build({
  ...options,
  entryPoints: { "service-worker": "web/service-worker/main.ts" },
  outdir: "dist/public",
  format: "iife",
});
