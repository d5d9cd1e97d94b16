import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { ROOT } from "./docs-pages";

const TOOLS = {
  bash: ["bash", "--version"],
  "curl 7.76 or later": ["curl", "--fail-with-body", "--version"],
  jq: ["jq", "--version"],
} as const;

export const MISSING_TOOLS = Object.entries(TOOLS)
  .filter(([, [command, ...args]]) => spawnSync(command, args).status !== 0)
  .map(([name]) => name);

/** Node's arguments for the command. Both are absolute, since pages run outside the checkout. */
export const BARBAROSSA = [
  "--import",
  pathToFileURL(join(ROOT, "node_modules/tsx/dist/loader.mjs")).href,
  join(ROOT, "src/cli/main.ts"),
];

/** Pages find it in a variable of this name, as they find the server in `API`. */
export const OPERATOR_SECRET = "s".repeat(32);

const quote = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs blocks in one shell, in an empty folder so that what they save stays out of the checkout. */
export async function runBlocks(blocks: string[], api: string) {
  const folder = await mkdtemp(join(tmpdir(), "barbarossa-docs-"));
  try {
    const launcher = `#!/bin/sh\nexec node ${BARBAROSSA.map(quote).join(" ")} "$@"\n`;
    await writeFile(join(folder, "barbarossa"), launcher, { mode: 0o755 });
    const PATH = [folder, dirname(process.execPath), process.env.PATH].join(delimiter);
    const shell = spawn("bash", ["-c", ["set -euo pipefail", ...blocks].join("\n")], {
      cwd: folder,
      env: { ...process.env, PATH, API: api, OPERATOR_SECRET, no_proxy: "127.0.0.1" },
      stdio: ["ignore", "pipe", "pipe"],
      timeout: 55_000,
    });
    const [stdout, stderr, [status]] = await Promise.all([
      text(shell.stdout),
      text(shell.stderr),
      once(shell, "close"),
    ]);
    return { status, stdout, stderr };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
