import type { Guess, Question } from "../client/generated/schema.js";
import { cardOf, isParsed } from "./deck.js";
import type { Move, View } from "./move.js";
import { conceptNamed, isNameAmong } from "./understanding/names.js";
import { answerAt } from "./understanding/reading.js";
import { understand } from "./understanding/understand.js";

export function answer({ game, deck }: View, question: Question): Move {
  const sculpture = game.sculptures.find(({ id }) => id === question.sculptureId);
  const card = cardOf(deck, conceptNamed(deck, sculpture?.word ?? ""));
  const given = answerAt(understand(deck, question.text), card);
  return { operationId: "answerQuestion", input: { questionId: question.id, answer: given } };
}

/** A guess is right in the deck's language, or in a translation's. */
export function judge({ game, deck }: View, { id: guessId, sculptureId, word }: Guess): Move {
  const sculpture = game.sculptures.find(({ id }) => id === sculptureId);
  const names = sculpture?.word ? [sculpture.word, ...(sculpture.aliases ?? [])] : [];
  // Of two homophones, only one can have their kana as an alias.
  if (sculpture?.spelling && !isParsed(deck.language)) names.push(sculpture.spelling);
  const own = conceptNamed(deck, sculpture?.word ?? "");
  const guess = word ?? "";
  const isRight = isNameAmong(deck, names, guess) || (own && own === conceptNamed(deck, guess));
  return { operationId: "judgeGuess", input: { guessId, outcome: isRight ? "right" : "wrong" } };
}
