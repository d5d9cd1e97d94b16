import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the demo plays to a winner, with a simultaneous throw", async () => {
  const args = ["--import", "tsx", "src/cli/main.ts", "demo"];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
  expect(stdout).toMatch(/“.+\?” \w+ answers: Yes\./);
  expect(stdout).toMatch(/\w+ solves \w+’s #\d/);
  expect(stdout + stderr).not.toContain("game_created");
  expect(stdout).toContain("Roll-off: ");
  expect(stdout).toMatch(/(Badger|Heron|Lynx|Otter) wins?!/);
}, 180_000);
