import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { data, serve } from "./command";

test("the docs' jq line counts games from a log that holds no player's text", async () => {
  const { client, says, output } = await serve("log");
  await client.createGame({ name: "Quentin" });
  const host = await client.createGame({ name: "Quentin" });
  for (const name of ["Xavier", "Yolanda"]) await client.joinGame(host.gameId, { name });
  await host.sendMessage({ text: "rudeword" });
  await host.startGame();
  await host.addSculpture({ word: "mushroom" });
  await host.endGame();
  await host.deleteGame();
  await says("game_deleted", "stderr");

  expect(output.stderr).not.toMatch(/Quentin|Xavier|Yolanda|rudeword|mushroom/);
  const ended = output.stderr.split("\n").find((line) => line.includes("game_ended"));
  const counts = { gameId: host.gameId, people: 3, bots: 0, reason: "ended_by_host" };
  expect(JSON.parse(ended)).toMatchObject(counts);

  writeFileSync(join(data, "server.log"), output.stdout + output.stderr);
  const [jq] = readFileSync("docs/public-server.md", "utf8").match(/^jq .+$/m);
  expect(JSON.parse(execSync(jq, { cwd: data, encoding: "utf8" }))).toEqual({
    game_created: 2,
    game_started: 1,
    game_ended: 1,
    game_deleted: 1,
  });
});
