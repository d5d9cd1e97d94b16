import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { type Server, startServer } from "../../src/cli/server";
import { PAGES, ROOT, read, readPage } from "./docs-pages";
import { BARBAROSSA, MISSING_TOOLS, OPERATOR_SECRET, runBlocks } from "./docs-shell";

const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, capture = ""]) => capture);

describe("bash blocks", () => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer({ vars: { OPERATOR_SECRET } });
  });
  afterAll(() => server?.stop());

  beforeEach(({ skip }) => {
    if (MISSING_TOOLS.length === 0) return;
    const reason = `Running the docs needs ${MISSING_TOOLS.join(", ")}.`;
    if (process.env.CI) throw new Error(reason);
    skip(reason);
  });

  const runnable = PAGES.filter((page) => page.blocks("bash").length > 0);
  test.each(runnable)("$path runs, and prints what it says", async (page) => {
    const blocks = page.blocks("bash");
    const { status, stdout, stderr } = await runBlocks(blocks, server.url);
    expect(status, stdout + stderr).toBe(0);

    // A page that shows its output shows all of it.
    const shown = captures(blocks.join("\n"), /^# → (.*)$/gm);
    if (shown.length > 0) expect(stdout.trimEnd().split("\n")).toEqual(shown);
  });

  test("the first game ends with a winner", async () => {
    const blocks = [...readPage("docs/first-game.md").blocks("bash"), 'echo "$game"'];
    const { stdout } = await runBlocks(blocks, server.url);
    const gameId = stdout.trimEnd().split("\n").at(-1);
    const record = await fetch(`${server.url}/v1/games/${gameId}/record`);
    expect(await record.json()).toMatchObject({
      result: { reason: "goal_reached", winnerIds: ["p2"] },
    });
  });

  test.each(["false | cat", "echo $never_set"])("a page stops at `%s`", async (block) => {
    const { status, stdout } = await runBlocks([block, "echo carried on"], server.url);
    expect(status).not.toBe(0);
    expect(stdout).toBe("");
  });

  test("a page can call barbarossa", async () => {
    const { stdout } = await runBlocks(["barbarossa --help"], server.url);
    expect(stdout).toMatch(/usage/i);
  });
});

// These install, serve or deploy, so they are only checked for names that don't exist.
describe("sh blocks", () => {
  const script = PAGES.flatMap((page) => page.blocks("sh"))
    .join("\n")
    .replaceAll("\\\n", " ")
    .replace(/(^|\s)#.*$/gm, "");

  test("name only scripts that package.json has", () => {
    const { scripts } = JSON.parse(read("package.json"));
    const named = captures(script, /\bnpm run (?:-\S+ )*([\w:-]+)/g);
    expect(named).not.toEqual([]);
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });

  const help = async (...command: string[]) => {
    const args = [...BARBAROSSA, ...command, "--help"];
    return (await promisify(execFile)(process.execPath, args, { timeout: 50_000 })).stdout;
  };
  const calls = captures(script, /(?:^|[;&|(]|\bnpx|=\S+) *barbarossa +([^\n;&|)]+)/gm);
  const commandOf = (call: string) => /^[a-z]\S*/.exec(call)?.[0] ?? "";
  const flagsIn = (text: string) => captures(text, /(?<![\w-])(--?[a-z][\w-]*)/g);

  test.each([...new Set(calls.map(commandOf))])(
    "use barbarossa %s as its help says",
    async (name) => {
      const [overview, own] = await Promise.all([help(), name ? help(name) : ""]);
      if (name) expect(overview).toMatch(new RegExp(`^\\s*(barbarossa )?${name}\\b`, "m"));
      const known = flagsIn(name ? own : overview);
      const used = calls.filter((call) => commandOf(call) === name).flatMap(flagsIn);
      expect(used.filter((flag) => !known.includes(flag))).toEqual([]);
    },
  );
});

test("quoted examples match their files", () => {
  const quotes = PAGES.flatMap((page) => page.quotes);
  expect(quotes).not.toEqual([]);
  for (const { file, code } of quotes) {
    expect(code, `A code block must follow the marker for ${file}`).not.toBe("");
    // A quotation may drop the indentation that its lines share, but no more: Python depends on it.
    const source = `\n${read(file)}`;
    const isQuoted = [...new Set(captures(source, /^( *)/gm))].some((indent) =>
      source.includes(`\n${code.replace(/^(?=.)/gm, indent)}\n`),
    );
    expect(isQuoted, `${file} doesn't contain:\n${code}`).toBe(true);
  }
});

test("the tests that the tour names exist", () => {
  const named = [...read("docs/durable-objects.md").matchAll(/"([^"\n]+)" in `(test\/\S+?)`/g)];
  expect(named.length).toBeGreaterThan(5);
  for (const [, title, file] of named) expect(read(file), file).toContain(title);
});

// A link would be dead in the installed package, so the pages give such a path as code.
test("the source files that the pages name exist", () => {
  const named = PAGES.flatMap(({ path }) =>
    captures(read(path), /`((?:src|web|test|scripts|bench)\/[\w./-]+)`/g),
  );
  expect(named).not.toEqual([]);
  expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("the manual's index lists every page once", () => {
  const pages = PAGES.map(({ path }) => posix.basename(path)).filter(
    (name) => name !== "README.md",
  );
  expect(readPage("docs/README.md").links.toSorted()).toEqual(pages.toSorted());
});

test.each(PAGES)("the relative links of $path resolve", ({ path, links }) => {
  const broken = links.filter((link) => {
    if (URL.canParse(link)) return false;
    const [file, anchor] = decodeURI(link).split("#");
    const target = file ? posix.join(posix.dirname(path), file) : path;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor && target.endsWith(".md") && !readPage(target).anchors.includes(anchor);
  });
  expect(broken).toEqual([]);
});
