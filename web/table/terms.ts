import type { Answer, Game, GameEvent, Letter, TileKind } from "barbarossa";
import { bilingual } from "../shared/language";
import { sculptureOf } from "../shared/names";

export const answers: () => Record<Answer, string> = bilingual(
  { yes: "Yes", no: "No", possibly: "Possibly", dont_know: "Don’t know" },
  { yes: "是", no: "不是", possibly: "有可能", dont_know: "不知道" },
);

export const tileNames: () => Record<TileKind, string> = bilingual(
  { question: "Question", gem: "Gem", dragon: "Dragon", dwarf: "Dwarf" },
  { question: "問號", gem: "寶石", dragon: "龍", dwarf: "矮人" },
);

const say = bilingual(
  {
    place: (n: number, isFromEnd: boolean, isSpelled: boolean) =>
      `${isSpelled ? "sound" : "letter"} ${n}${isFromEnd ? " from the end" : ""}`,
  },
  {
    place: (n: number, isFromEnd: boolean, isSpelled: boolean) =>
      `${isFromEnd ? "倒數" : ""}第 ${n} 個${isSpelled ? "注音" : "字"}`,
  },
);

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
