/** Installs the package as a user would, from a tarball and from git's HEAD, and uses it. */

import assert from "node:assert/strict";
import { exec, execFileSync, execSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { startNodeServer } from "./node-server";
import { checkShippedDocs } from "./shipped-docs";

const INSTALLED = "node_modules/barbarossa";
const COMMAND = `${INSTALLED}/dist/cli/main.js`;
const TSC = resolve("node_modules/typescript/bin/tsc");

/** A user's program. It is type-checked as well as run. */
const PLAY = `
import { createClient } from "barbarossa";
import { fetchDeck, playBot, seatBots, seededRandom } from "barbarossa/bots";
export * from "barbarossa/verify";

export async function play(baseUrl: string): Promise<string> {
  const client = createClient({ baseUrl });
  const deck = await fetchDeck(client);
  const host = await client.createGame({ settings: { diceSeed: "clay", lightningWindowMs: 0 } });
  const seats = await seatBots(client, host.gameId, 3);
  await host.startGame();
  await Promise.all(seats.map((seat, at) => playBot(seat, { deck, random: seededRandom(at) })));
  return host.gameId;
}`;

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "barbarossa-package-"));

const shell = (cwd: string, line: string): string => execSync(line, { cwd, encoding: "utf8" });
const node = (cwd: string, ...args: string[]): string =>
  execFileSync(process.execPath, args, { cwd, encoding: "utf8" });

async function install(name: string, source: string): Promise<string> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const line = `npm install --prefer-offline --no-audit --no-fund --loglevel=error "${source}"`;
  await promisify(exec)(line, { cwd: folder });
  assert.equal(shell(folder, "npx --offline barbarossa --version").trim(), version);
  return folder;
}

async function serving<Result>(
  cwd: string,
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const args = [join(cwd, COMMAND), "serve", "--port", "0", "--data", join(cwd, "games")];
  const { url, stop } = await startNodeServer(args);
  try {
    assert.match(await read(`${url}/docs`), /swagger-ui/);
    assert.match(await read(url), /\/app\/main\.js/);
    assert.match(JSON.parse(await read(`${url}/openapi-3.0.json`)).openapi, /^3\.0/);
    for (const path of ["app/main.js", "docs/rules.md", "docs/clients", "llms.txt"]) {
      await read(`${url}/${path}`);
    }
    return await use(url);
  } finally {
    await stop();
  }
}

async function read(url: string): Promise<string> {
  const response = await fetch(url);
  assert.equal(response.status, 200, url);
  return response.text();
}

function checkContents(folder: string): void {
  const files = readdirSync(join(folder, INSTALLED), { recursive: true, withFileTypes: true });
  for (const { parentPath, name } of files.filter((file) => file.isFile())) {
    const text = readFileSync(join(parentPath, name), "utf8");
    assert(!text.includes(join(process.cwd(), "src")), `${name} holds the checkout's path`);
  }
  assert(!existsSync(join(folder, "node_modules/miniflare")), "serve must not need miniflare");
  assert.match(node(folder, "-p", 'require("barbarossa/openapi.json").openapi'), /^3\.1/);
  assert.match(node(folder, "-p", 'require("barbarossa/openapi-3.0.json").openapi'), /^3\.0/);

  writeFileSync(join(folder, "play.ts"), PLAY);
  const tsc = [TSC, "play.ts", "--strict", "--target", "es2022", "--skipDefaultLibCheck"];
  node(folder, ...tsc, "--module", "esnext", "--moduleResolution", "bundler", "--noEmit");
  node(folder, ...tsc, "--module", "nodenext");

  // Bundling for a browser fails on Node's modules, and lists all that the exports pull in.
  const bundling = { absWorkingDir: folder, entryPoints: ["play.js"], bundle: true, write: false };
  const { metafile } = buildSync({ ...bundling, metafile: true });
  const server = Object.keys(metafile.inputs).filter((path) =>
    /workerd|barbarossa\/dist\/(?!client\/|bots\/|languages\/generated\/list)/.test(path),
  );
  assert.deepEqual(server, []);
}

async function checkTarball(): Promise<void> {
  shell(".", `npm pack --loglevel=error --pack-destination "${scratch}"`);
  const folder = await install("tarball", join(scratch, `barbarossa-${version}.tgz`));
  checkContents(folder);
  checkShippedDocs(join(folder, INSTALLED));
  const { play } = await import(pathToFileURL(join(folder, "play.js")).href);
  const game = await serving(folder, async (url) => {
    const path = `/v1/games/${await play(url)}`;
    node(folder, COMMAND, "verify", `${url}${path}/record`);
    return path;
  });
  await serving(folder, async (url) => {
    assert.equal(JSON.parse(await read(url + game)).phase, "finished");
  });
  console.log(
    "From a tarball: it has its docs, serves, plays, verifies, and keeps a game through a restart.",
  );
}

async function checkGit(folder: string): Promise<void> {
  await serving(folder, (url) => read(`${url}/v1/words`));
  console.log("From git: it builds and serves.");
}

// npm builds a clone from nothing, which is slow, so it works beside the tarball's check.
const head = shell(".", "git rev-parse HEAD").trim();
const fromGit = install("git", `git+${pathToFileURL(process.cwd())}#${head}`);
const installEnded = Promise.allSettled([fromGit]);
try {
  await checkTarball();
  await checkGit(await fromGit);
} finally {
  await installEnded;
  rmSync(scratch, { recursive: true, force: true });
}
