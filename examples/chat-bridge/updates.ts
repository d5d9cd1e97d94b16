/** From the game to the chat. Every sentence about the game is the server's. */

import type { AppUpdate, Game } from "barbarossa";
import { post } from "./chat";
import { hints } from "./commands";
import type { Env } from "./env";

export async function relay(env: Env, update: AppUpdate & { id: string }): Promise<void> {
  const { id, label, events, game, hasMore, seats } = update;

  // These are a spectator's events, so the whole group may hear them.
  const lines = events.flatMap(({ type, text }) => [
    ...(text ? [text] : []),
    ...(type === "play_started" ? gallery(game) : []),
  ]);
  if (lines.length > 0 && !hasMore && game.waiting?.text) lines.push(`⏳ ${game.waiting.text}`);
  if (label) await post(env, label, id, lines);

  for (const { playerId, user, privateEvents, you, waiting } of seats) {
    if (!user || !playerId) continue;
    const secrets = privateEvents.flatMap(({ isPrivate, text }) => (isPrivate && text ? text : []));
    await post(env, user, `${id} ${playerId}`, secrets);
    if (hasMore || !waiting?.playerIds.includes(playerId)) continue;
    const nudge = [`⏳ ${waiting.text}`, ...hints(you?.legalActions ?? [])];
    await post(env, user, `${game.id} ${playerId} ${waiting.id}`, nudge);
  }
}

/** The narration calls a player's second sculpture their #2. */
function gallery({ players, sculptures }: Game): string[] {
  return players.flatMap((player) =>
    sculptures
      .filter(({ sculptorId }) => sculptorId === player.id)
      .map(({ id, description }, at) => `🗿 ${id}, ${player.name} #${at + 1}: ${description}`),
  );
}
