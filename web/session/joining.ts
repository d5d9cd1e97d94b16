/** A seat's token comes from its request's key. So the key is kept first, and a lost answer strands no seat. */

import { type Input, randomKey, type Seat } from "barbarossa";
import { BRIEFLY_MS, client, isRefused, keepSeat, matchedGameId, seenBy, tokens } from "./seats";
import { kept } from "./storage";

type Joining = [gameId: string, input: Input<"joinGame">, idempotencyKey: string];

/** The last join, for as long as its outcome is unknown. */
const joining = kept<Joining | null>("joining", null);

async function send([gameId, input, idempotencyKey]: Joining): Promise<Seat> {
  try {
    return await client(BRIEFLY_MS).joinGame(gameId, input, { idempotencyKey });
  } catch (error) {
    if (isRefused(error)) joining.value = null;
    throw error;
  }
}

/** The seat that an unanswered join took, if it did. It is only sent again if its name is seated. */
async function seatTakenBy(earlier: Joining): Promise<Seat | null> {
  const [gameId, { name }] = earlier;
  try {
    const { players, phase } = await client(BRIEFLY_MS).game(gameId).getGame();
    if (players.some((player) => player.name === name)) return await send(earlier);
    if (phase === "lobby") return null;
  } catch (error) {
    if (!isRefused(error)) throw error;
  }
  joining.value = null;
  return null;
}

function settle(seat: Seat): void {
  keepSeat(seat);
  joining.value = null;
}

/** Joins as asked now, whatever became of an earlier try. */
export async function join(gameId: string, input: Input<"joinGame">): Promise<void> {
  const earlier = joining.value?.[0] === gameId ? joining.value : null;
  const seat = earlier && (await seatTakenBy(earlier));
  if (seat) {
    const [, { name, color }] = earlier;
    const isAsAsked = input.name === name && (input.color ?? color) === color;
    if (isAsAsked || (await seat.getGame()).phase !== "lobby") return settle(seat);
    // A seat can't be renamed.
    await seat.removePlayer({ playerId: seat.playerId ?? "" });
  }
  // The earlier try may still be on its way, and one key can't take two seats.
  joining.value = [gameId, input, earlier && !seat ? earlier[2] : randomKey()];
  settle(await send(joining.value));
}

/** Claims a seat whose answer was lost to a reload. It never takes a new one. */
export async function resumeJoining(): Promise<void> {
  const earlier = joining.value;
  if (!earlier || tokens.value[earlier[0]]) return;
  const seat = await seatTakenBy(earlier);
  if (seat) settle(seat);
}

type Matching = Input<"findMatch"> & { idempotencyKey: string; at: number };

const matching = kept<Matching | null>("matching", null);

/** After this, the table of an unanswered try has started without us. */
const MATCH_MS = 60_000;

/** The game where we already wait among strangers. A seat with another name or language is given up. */
async function waitingMatch({ name, language }: Input<"findMatch">): Promise<string | null> {
  const gameId = matchedGameId.value;
  const token = tokens.value[gameId];
  const game = token ? await seenBy(gameId, token) : null;
  const me = game?.players.find(({ id }) => id === game.you?.playerId);
  if (!me || game?.phase !== "lobby") return null;
  if (me.name === name && game.settings.language === language) return gameId;
  await client(BRIEFLY_MS).game(gameId, token).removePlayer({ playerId: me.id });
  keepSeat({ gameId });
  return null;
}

/** Takes a seat among strangers. A second press finds the same one, even after a lost answer. */
export async function findMatch(input: Input<"findMatch">): Promise<{ gameId: string }> {
  const gameId = await waitingMatch(input);
  if (gameId) return { gameId };
  const earlier = matching.value;
  const isRepeat =
    earlier?.name === input.name &&
    earlier.language === input.language &&
    Date.now() - earlier.at < MATCH_MS;
  if (!isRepeat) matching.value = { ...input, idempotencyKey: randomKey(), at: Date.now() };
  const idempotencyKey = matching.value?.idempotencyKey;
  const seat = await client(BRIEFLY_MS).findMatch(input, { idempotencyKey });
  keepSeat(seat);
  matchedGameId.value = seat.gameId;
  matching.value = null;
  return seat;
}
