/** What has happened, for a model to read. It is the API's narration, with players' text made safe to quote. */

import type { Game, GameEvent } from "../client/index.js";
import english from "../languages/en/narration";
import { tellEvent } from "../narration/events";
import { Narrator } from "../narration/narrator";
import type { GameEvent as Event } from "../protocol/events";
import type { Player, Sculpture } from "../protocol/pieces";

const MOST_LINES = 60;

/** They change nothing that a player must remember, or the next decision shows it. */
const UNTOLD: GameEvent["type"][] = [
  "game_created",
  "host_changed",
  "turn_started",
  "die_rolled",
  "gems_spent",
  "pawn_moved",
  "gem_gained",
  "question_asked",
  "score_changed",
  "lightning_window_opened",
  "lightning_declined",
  "lightning_ordered",
];

/** Every text of a player's is a JSON string, so none can pass for the server's words. */
export class QuotingNarrator extends Narrator {
  constructor({ players, sculptures }: Game) {
    // The SDK's types are the protocol's, but for the brands on ids.
    super(english, { players: players as Player[], sculptures: sculptures as Sculpture[] });
  }

  override quote(text: string): string {
    // Escaped, these can't be taken for the narration's own.
    return JSON.stringify(text).replaceAll("“", "\\u201c").replaceAll("”", "\\u201d");
  }

  override piece(sculptureId: string): string {
    return sculptureId;
  }
}

/** The narration's own quotation marks would only double ours. */
export function withPlainQuotes(line: string): string {
  return line.replaceAll('“"', '"').replaceAll('"”', '"');
}

export function storyOf(events: GameEvent[], game: Game): string[] {
  const narrator = new QuotingNarrator(game);
  const ownId = game.you?.playerId;
  const lines = events.flatMap((event) => {
    if (event.type === "unknown") return [];
    const isOwnMove = event.actorId === ownId && ["die_rolled", "pawn_moved"].includes(event.type);
    const line = (isOwnMove || !UNTOLD.includes(event.type)) && tellEvent(event as Event, narrator);
    if (!line) return [];
    return withPlainQuotes("question" in event ? `${event.question.sculptureId}: ${line}` : line);
  });
  const left = lines.length - MOST_LINES;
  return left > 0
    ? [`(${left} earlier lines are left out. look has every clue.)`, ...lines.slice(left)]
    : lines;
}
