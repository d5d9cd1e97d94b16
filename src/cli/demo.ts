import { seededRandom } from "../client/bots/random.js";
import { playBot } from "../client/bots/simple.js";
import { createClient, type GameClient } from "../client/index.js";
import { narrate } from "./narration.js";
import { startServer } from "./server.js";
import { print } from "./terminal.js";

const NAMES = ["Badger", "Heron", "Lynx", "Otter"];

/** Four bots play on a server of their own, and a spectator tells what it sees. */
export async function demo(): Promise<void> {
  const server = await startServer();
  try {
    const client = createClient({ baseUrl: server.url });
    const host = await client.createGame({ settings: { lightningWindowMs: 250 } });
    const seats = [];
    for (const name of NAMES) seats.push(await client.joinGame(host.gameId, { name }));
    await host.startGame();
    await Promise.all([
      tell(client.game(host.gameId)),
      ...seats.map((seat, index) => playBot(seat, { random: seededRandom(index) })),
    ]);
  } finally {
    await server.stop();
  }
}

async function tell(spectator: GameClient): Promise<void> {
  for await (const { events, game } of spectator.follow()) {
    for (const line of events.flatMap((event) => narrate(event, game))) print(line);
    if (game.phase === "finished") return;
  }
}
