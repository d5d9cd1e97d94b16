import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { lobby } from "./tables";

vi.stubGlobal("WebSocket", WebSocket);

test("followers who asked for awaySeconds and stopped are told of as away, with no request", async () => {
  const { url: baseUrl, stop } = await startServer();
  onTestFinished(stop);
  const client = createClient({ baseUrl, narrate: "en" });
  const { host, seats } = await lobby(client);
  for (const [index, transport] of ["socket", "sse"].entries()) {
    for await (const _update of seats[index].follow({ transport, awaySeconds: 5 })) break;
  }
  // Only a write shows that an SSE client has gone.
  for (const text of ["Hello?", "Anyone?"]) await host.sendMessage({ text });

  const told = [];
  for await (const { events } of client.game(host.gameId).follow()) {
    told.push(...events.filter(({ type }) => type === "player_away"));
    if (told.length === 2) break;
  }
  expect(told.map(({ playerId }) => playerId).sort()).toEqual(["p1", "p2"]);
  expect(told[0].text).toMatch(/ is away/);
  await expect(seats[0].follow({ awaySeconds: 1 }).next()).rejects.toThrow(RangeError);
});
