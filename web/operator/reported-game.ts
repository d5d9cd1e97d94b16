/** What a reported player has put before the others. */

import { type Game, type GameClient, type GameEvent, isProblem } from "barbarossa";

export interface Words {
  readonly seq: number;
  readonly kind: string;
  readonly text: string;
}

export interface ReportedGame {
  readonly game: Game;
  readonly words: Words[];
}

function wordsIn(event: GameEvent): (Omit<Words, "seq"> & { playerId: string | null }) | null {
  if (event.type === "message_sent") return { ...event.message, kind: "Chat" };
  if (event.type === "question_asked") return { ...event.question, kind: "Question" };
  if (event.type === "guess_judged" && event.guess.word)
    return { playerId: event.guess.playerId, text: event.guess.word, kind: "Guess" };
  return null;
}

/** Null if the game has been deleted. */
export async function readReported(
  client: GameClient,
  playerId: string,
): Promise<ReportedGame | null> {
  try {
    const game = await client.getGame();
    const words: Words[] = [];
    for (let after = 0, hasMore = true; hasMore; ) {
      const page = await client.listEvents({ after });
      for (const event of page.events) {
        const found = wordsIn(event);
        if (found?.playerId === playerId) words.push({ ...found, seq: event.seq });
      }
      ({ nextAfter: after, hasMore } = page);
    }
    return { game, words };
  } catch (error) {
    if (isProblem(error, "game_not_found")) return null;
    throw error;
  }
}
