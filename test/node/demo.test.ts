import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the demo plays to a winner, with a simultaneous throw", async () => {
  const args = ["--import", "tsx", "src/cli/main.ts", "demo"];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(stdout).toMatch(/About \w+'s s\d: ".+\?" Yes\./);
  expect(stdout).toMatch(/guesses at \w+'s s\d: right\./);
  expect(stdout).toContain("A simultaneous throw!");
  expect(stdout).toMatch(/^Won by (Badger|Heron|Lynx|Otter)/m);
}, 180_000);
