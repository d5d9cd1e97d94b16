import type { Guess, Letter, Question } from "../../protocol/clues";
import type { Fact } from "../facts";
import { type Viewer, viewGuess, viewLetter } from "./secrets";

export interface Clues {
  readonly questions: Question[];
  readonly letters: Letter[];
  readonly guesses: Guess[];
}

/** Every question, letter and guess as it last stood. They live in the log, not in the state. */
export function viewClues(facts: Fact[], viewer: Viewer): Clues {
  const questions = new Map<string, Question>();
  const guesses = new Map<string, Guess>();
  const letters: Letter[] = [];
  for (const fact of facts) {
    if ("question" in fact) questions.set(fact.question.id, fact.question);
    else if ("guess" in fact) guesses.set(fact.guess.id, viewGuess(fact.guess, viewer));
    else if ("letter" in fact) letters.push(viewLetter(fact.letter, viewer));
  }
  return { questions: [...questions.values()], letters, guesses: [...guesses.values()] };
}
