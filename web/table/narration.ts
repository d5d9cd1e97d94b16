/** The game's events, told in sentences. */

import type { Answer, Game, GameEvent, Letter, TileKind } from "barbarossa";
import { bilingual } from "../shared/language";
import { isolate, nameOf, sculptureOf, signed, titleOf } from "../shared/names";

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
    begins: (who: string) => `${who} was ready first, and begins.`,
    landed: {
      question: (who: string) => `${who} lands on the question.`,
      gem: (who: string) => `${who} lands on a gem.`,
      dragon: (who: string) => `${who} meets the dragon: the others score.`,
      dwarf: (who: string) => `${who} visits the dwarf.`,
    },
    asked: (who: string, piece: string, text: string) => `${who} asks about ${piece}: “${text}”`,
    answered: (text: string, answer: string) => `“${text}” ${answer}.`,
    rejected: (text: string) => `“${text}” is not allowed.`,
    letter: (who: string, piece: string, place: string) => `${who} takes ${place} of ${piece}`,
    learned: (letter: string | null) => (letter ? `: “${letter}”.` : ": there is none."),
    stop: ".",
    guessing: (who: string, piece: string) => `${who} guesses at ${piece}…`,
    missed: (who: string, piece: string) => `${who} is wrong about ${piece}.`,
    solved: (who: string, piece: string) => `${who} solves ${piece}!`,
    scored: (who: string, points: string) => `${who} ${points}.`,
    revealed: (piece: string, word: string) => `${piece} is “${word}”.`,
    passed: (who: string) => `${who} passes.`,
    thrown: (who: string, count: number) => `${who} throws lightning ×${count}!`,
    rollOff: (rolls: string, first: string) => `Roll-off: ${rolls}. ${first} goes first.`,
    returned: (who: string) => `${who} has nothing to solve, and gets the lightning back.`,
    left: (who: string) => `${who} has left.`,
    late: "Time is up.",
  },
  {
    place: (n: number, isFromEnd: boolean, isSpelled: boolean) =>
      `${isFromEnd ? "倒數" : ""}第 ${n} 個${isSpelled ? "注音" : "字"}`,
    begins: (who: string) => `${who} 最先完成，所以先走。`,
    landed: {
      question: (who: string) => `${who} 走到問號。`,
      gem: (who: string) => `${who} 走到寶石。`,
      dragon: (who: string) => `${who} 遇到龍，其他人得分。`,
      dwarf: (who: string) => `${who} 來找矮人。`,
    },
    asked: (who: string, piece: string, text: string) => `${who} 問 ${piece}：「${text}」`,
    answered: (text: string, answer: string) => `「${text}」${answer}。`,
    rejected: (text: string) => `「${text}」不能這樣問。`,
    letter: (who: string, piece: string, place: string) => `${who} 問了 ${piece}的${place}`,
    learned: (letter: string | null) => (letter ? `：「${letter}」。` : "：沒有那麼長。"),
    stop: "。",
    guessing: (who: string, piece: string) => `${who} 正在猜 ${piece}…`,
    missed: (who: string, piece: string) => `${who} 猜錯了 ${piece}。`,
    solved: (who: string, piece: string) => `${who} 猜中了 ${piece}！`,
    scored: (who: string, points: string) => `${who} ${points} 分。`,
    revealed: (piece: string, word: string) => `${piece}是「${word}」。`,
    passed: (who: string) => `${who} 跳過。`,
    thrown: (who: string, count: number) => `${who} 丟出 ${count} 個閃電！`,
    rollOff: (rolls: string, first: string) => `擲骰比大小：${rolls}。${first} 先。`,
    returned: (who: string) => `${who} 沒有作品可猜，收回閃電。`,
    left: (who: string) => `${who} 離開了。`,
    late: "時間到。",
  },
);

export function letterPlace(game: Game, { sculptureId, position, countFrom }: Letter): string {
  const source = sculptureOf(game, sculptureId)?.letterSource;
  return say().place(position, countFrom === "end", source === "spelling");
}

/** Null for an event that needs no telling, and for any that a later server adds. */
function sentenceFor(game: Game, event: GameEvent): string | null {
  const who = (playerId: string | undefined): string => nameOf(game, playerId);
  const about = (clue: { playerId: string; sculptureId: string }): [string, string] => [
    who(clue.playerId),
    titleOf(game, clue.sculptureId),
  ];
  switch (event.type) {
    case "play_started":
      return say().begins(who(event.firstPlayerId));
    case "pawn_moved":
      return say().landed[event.tileKind](who(event.playerId));
    case "question_asked":
      return say().asked(...about(event.question), isolate(event.question.text));
    case "question_answered":
      return say().answered(
        isolate(event.question.text),
        answers()[event.question.answer ?? "dont_know"],
      );
    case "question_rejected":
      return say().rejected(isolate(event.question.text));
    case "letter_asked": {
      const { letter } = event;
      const ending = letter.status === "hidden" ? say().stop : say().learned(letter.value);
      return say().letter(...about(letter), letterPlace(game, letter)) + ending;
    }
    case "guess_made":
    case "guess_judged": {
      const { guess } = event;
      if (guess.outcome === "right") return null;
      return (guess.outcome === "wrong" ? say().missed : say().guessing)(...about(guess));
    }
    case "sculpture_solved":
      return say().solved(...about(event));
    case "score_changed":
      return event.cause === "dragon"
        ? null
        : say().scored(who(event.playerId), signed(event.points));
    case "word_revealed":
      return event.toPlayerId
        ? null
        : say().revealed(titleOf(game, event.sculptureId), isolate(event.word ?? ""));
    case "action_passed":
      return say().passed(who(event.playerId));
    case "lightning_thrown":
      return say().thrown(who(event.playerId), event.count);
    case "lightning_ordered": {
      const rolls = event.rolls
        .map(({ playerId, value }) => `${who(playerId)} ${value}`)
        .join(", ");
      return rolls ? say().rollOff(rolls, who(event.order[0])) : null;
    }
    case "lightning_returned":
      return say().returned(who(event.playerId));
    case "player_left":
      return say().left(who(event.playerId));
    case "clock_ran_out":
      return say().late;
    default:
      return null;
  }
}

export interface Line {
  readonly at: string;
  readonly text: string;
}

/** Play so far, oldest first. What one action set off shares its time, and makes one line. */
export function storyOf(game: Game, events: GameEvent[]): Line[] {
  const lines = new Map<string, string[]>();
  const start = events.findIndex(({ type }) => type === "play_started");
  for (const event of start < 0 ? [] : events.slice(start)) {
    const sentence = sentenceFor(game, event);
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
