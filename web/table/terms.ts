import type { Answer, Game, GameEvent, Letter, TileKind } from "barbarossa";
import { texts } from "../shared/language";
import { sculptureOf } from "../shared/names";

export const answers: () => Record<Answer, string> = () => texts().table.answers;

export const tileNames: () => Record<TileKind, string> = () => texts().table.tiles;

const say = () => texts().table.terms;

export function letterPlace(game: Game, { sculptureId, position, countFrom }: Letter): string {
  const source = sculptureOf(game, sculptureId)?.letterSource;
  return say().place(position, countFrom === "end", source === "spelling");
}

export interface Line {
  readonly at: string;
  readonly text: string;
}

/** Play so far, oldest first. */
export function storyOf(events: GameEvent[]): Line[] {
  const start = events.findIndex(({ type }) => type === "play_started");
  return start < 0 ? [] : linesOf(events.slice(start));
}

/** What one action set off shares its time, and makes one line. */
export function linesOf(events: GameEvent[]): Line[] {
  const lines = new Map<string, string[]>();
  for (const event of events) {
    // Messages have a panel of their own.
    const sentence = event.type !== "message_sent" && event.text;
    if (sentence) lines.set(event.at, [...(lines.get(event.at) ?? []), sentence]);
  }
  return [...lines].map(([at, sentences]) => ({ at, text: sentences.join(" ") }));
}

/** The sculpture that the table is talking about. */
export function subjectOf({ waiting }: Game): string | null {
  if (waiting?.kind === "answer") return waiting.question.sculptureId;
  if (waiting?.kind === "verdict") return waiting.guess.sculptureId;
  return waiting?.kind === "question" ? waiting.sculptureId : null;
}
