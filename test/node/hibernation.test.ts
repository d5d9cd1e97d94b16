import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { Assistant } from "../../bench/assistant";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { lobby } from "./tables";

vi.stubGlobal("WebSocket", WebSocket);

/** The built Worker, with a count of how often its room has been constructed. */
const COUNTING_WORKER = `
  import app, { GameRoom as Room } from "./index.js";
  export * from "./index.js";
  let lives = 0;
  export class GameRoom extends Room {
    constructor(...args) { super(...args); lives++; }
  }
  export default {
    fetch: (request, ...rest) =>
      request.url.endsWith("/lives") ? Response.json(lives) : app.fetch(request, ...rest),
  };
`;

/** workerd puts an idle object to sleep after 10 s, and any look at the object would wake it. */
const IDLE_SECONDS = 13;

test("an idle game hibernates with clients attached, and wakes correctly", async () => {
  const { url: baseUrl, stop } = await startServer({ main: COUNTING_WORKER });
  onTestFinished(stop);
  const lives = async () => (await fetch(`${baseUrl}/lives`)).json();
  const { host, seats } = await lobby(createClient({ baseUrl }));
  await host.startGame();
  for (const word of ["anchor", "bridge", "castle"])
    await seats[2].addSculpture({ word, description: "A lump" });
  const { version } = (await seats[2].finishSculpting()).game;
  const assistant = await Assistant.connect(baseUrl);
  const waitingOverMcp = assistant.call("wait", { seat: `${host.gameId}-${seats[2].token}` });

  const connections = [];
  const onConnection = (isConnected) => connections.push(isConnected);
  const streams = ["socket", "sse"].map((transport) =>
    seats[0].follow({ transport, onConnection }),
  );
  await Promise.all(streams.map((stream) => stream.next()));
  const polling = seats[0].listEvents({ after: version, wait: 25 });
  const idle = await seats[1].listEvents({ after: version, wait: IDLE_SECONDS });
  expect(idle.events).toEqual([]);
  const { events } = await seats[0].addSculpture({ word: "kettle" });

  expect(await lives()).toBe(2);
  expect((await polling).events).toEqual(events);
  for (const stream of streams) {
    expect((await stream.next()).value.events).toEqual(events);
    await stream.return();
  }
  expect(connections).toEqual([true, true]);
  await host.endGame();
  expect((await waitingOverMcp).next).toEqual(["none"]);
});
