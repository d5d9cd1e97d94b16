import type { Guess, Letter, Question } from "../../protocol/clues";
import type { Fact } from "../facts";
import type { State } from "../state";
import { shownGuess, shownQuestion } from "../withdrawn";
import { type Viewer, viewGuess, viewLetter } from "./secrets";

export type Clue = Question | Letter | Guess;
export type ClueKind = "questions" | "letters" | "guesses";

/** The clue that a fact tells of, as it then stood. Clues live in the log, not in the state. */
export function clueIn(fact: Fact): { kind: ClueKind; clue: Clue } | undefined {
  if ("question" in fact) return { kind: "questions", clue: fact.question };
  if ("letter" in fact) return { kind: "letters", clue: fact.letter };
  return "guess" in fact ? { kind: "guesses", clue: fact.guess } : undefined;
}

export function viewClue({ withdrawals }: State, clue: Clue, viewer: Viewer): Clue {
  if ("position" in clue) return viewLetter(clue, viewer);
  if ("outcome" in clue) return viewGuess(shownGuess(clue, withdrawals), viewer);
  return shownQuestion(clue, withdrawals);
}
