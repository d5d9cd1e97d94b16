import { seededRandom } from "../client/bots/random.js";
import { playBot } from "../client/bots/simple.js";
import { createClient } from "../client/index.js";
import { narrate } from "./narration.js";
import { startServer } from "./server.js";
import { print } from "./terminal.js";

const NAMES = ["Badger", "Heron", "Lynx", "Otter"];

/** Four bots play on a server of their own, and a spectator tells what it saw. */
export async function demo(): Promise<void> {
  const server = await startServer();
  try {
    const client = createClient({ baseUrl: server.url });
    const host = await client.createGame({ settings: { lightningWindowMs: 250 } });
    const seats = [];
    for (const name of NAMES) seats.push(await client.joinGame(host.gameId, { name }));
    await host.startGame();
    await Promise.all(seats.map((seat, index) => playBot(seat, seededRandom(index))));

    const game = await host.getGame();
    for (let after = 0; after < game.version; ) {
      const page = await host.listEvents({ after });
      for (const line of page.events.flatMap((event) => narrate(event, game))) print(line);
      after = page.nextAfter;
    }
  } finally {
    await server.stop();
  }
}
