import { type Signal, signal } from "@preact/signals";
import { type Client, createClient, type Game, isProblem } from "barbarossa";
import { kept } from "./storage";

/** The name that this browser last played under. */
export const ownName: Signal<string> = kept("name", "");

/** Only a server whose operator has set one asks for it. */
export const createSecret: Signal<string> = kept("create secret", "");

/** False while storage is full or switched off. */
export const areSeatsSaved: Signal<boolean> = signal(true);

/** This browser's tokens by game id, the latest opened last. */
export const tokens: Signal<Record<string, string>> = kept("seats", {}, areSeatsSaved);

/** The last table of strangers at which this browser took a seat. */
export const matchedGameId: Signal<string> = kept("matched game", "");

/** The last game that "Practise with bots" made. */
export const practiceGameId: Signal<string> = kept("practice game", "");

/** Each game as this page last saw it. It isn't stored, since players' text may be withdrawn. */
export const lastSeen: Map<string, Game> = new Map();

/** How long to retry for someone who is watching a button, and may want to change what they sent. */
export const BRIEFLY_MS = 3000;

export function client(retryForMs?: number): Client {
  return createClient({ baseUrl: location.origin, createSecret: createSecret.peek(), retryForMs });
}

/** Without a token, it forgets the seat. */
export function keepSeat({ gameId, token }: { gameId: string; token?: string }): void {
  const { [gameId]: _old, ...others } = tokens.value;
  tokens.value = token ? { ...others, [gameId]: token } : others;
}

/** Home reads only the latest games at first, so one that is opened again moves to the end. */
export function markOpened(gameId: string): void {
  const token = tokens.peek()[gameId];
  if (token) keepSeat({ gameId, token });
}

export function latestGameIds(): string[] {
  return Object.keys(tokens.value).reverse();
}

/** Whether a request surely changed nothing, and is not worth sending again. */
export function isRefused(error: unknown): boolean {
  return isProblem(error) && error.status < 500 && ![408, 429].includes(error.status);
}

export function isSeatGone(error: unknown): boolean {
  return isProblem(error, "unauthorized", "seat_removed", "token_replaced", "game_not_found");
}

/** The game as a token's seat sees it, or null if the token has no seat there any more. */
export async function seenBy(gameId: string, token: string): Promise<Game | null> {
  try {
    return await client(BRIEFLY_MS).game(gameId, token).getGame();
  } catch (error) {
    if (isSeatGone(error)) return null;
    throw error;
  }
}

/** Takes a seat in the game after this one, and gives that game's id. */
export async function joinRematch(gameId: string): Promise<string> {
  const finished = client().game(gameId, tokens.value[gameId]);
  const { nextGameId } = await finished.getGame();
  // `rematch` always gives the same token, which a later join or a recovery has outdated.
  const held = nextGameId && tokens.value[nextGameId];
  if (held && (await seenBy(nextGameId, held))) return nextGameId;
  const seat = await finished.rematch();
  keepSeat(seat);
  return seat.gameId;
}
