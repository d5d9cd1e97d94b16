/** Builds dist, unless it is already what the present sources would give. */

import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hashFiles } from "./hash-files";

const INPUTS = [
  "docs",
  "examples",
  "openapi/openapi.json",
  "openapi/openapi-3.0.json",
  "scripts",
  "src",
  "web",
  "package.json",
  // What is installed, which package-lock.json may be ahead of.
  "node_modules/.package-lock.json",
  "tsconfig.base.json",
  "tsconfig.json",
  "tsconfig.node.json",
  "tsconfig.package.json",
  "wrangler.toml",
];
const STAMP = "dist/.stamp";
/** The SDKs' checks write these beside the examples. */
const NOT_INPUT = /^examples\/(.*\/)?(generated|__pycache__)$/;
const NOT_OUTPUT = [STAMP, "dist/compared-openapi.json"];

// Taken before the build, so that a file saved during it causes another.
const inputs = hashFiles(INPUTS, (path) => NOT_INPUT.test(path));
// The output counts too, since `npm start` also writes to dist.
const stamp = (): string => `${inputs} ${hashFiles(["dist"], (path) => NOT_OUTPUT.includes(path))}`;

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp()) {
  rmSync("dist", { recursive: true, force: true });
  await import("./build-worker");
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.package.json"];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
  // A command that `npm link` installed points here.
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, stamp());
}
