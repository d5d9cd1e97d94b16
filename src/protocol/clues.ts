import { orNull } from "./fields";
import { GuessId, LetterId, PlayerId, QuestionId, SculptureId } from "./ids";
import * as z from "./zod";

const about = {
  sculptureId: SculptureId.describe("The sculpture that it is about."),
  sculptorId: PlayerId.describe("Who made that sculpture."),
};

export const Answer = z
  .enum(["yes", "no", "possibly", "dont_know"])
  .openapi("Answer", { description: "What a sculptor may say to a question." });

const QuestionStatus = z
  .enum(["pending", "answered", "rejected", "dropped"])
  .openapi("QuestionStatus", { description: "What became of a question." });

export const Question = z
  .object({
    id: QuestionId.describe("Unique within the game."),
    playerId: PlayerId.describe("Who asked."),
    ...about,
    text: z.string().describe("As the player typed it. Escape it wherever you show it."),
    status: QuestionStatus.describe("`dropped` means that the asker left before an answer came."),
    answer: orNull(Answer).describe("Null unless the status is `answered`."),
  })
  .openapi("Question", { description: "A public question about a sculpture." });

export const CountFrom = z
  .enum(["start", "end"])
  .openapi("CountFrom", { description: "The end of the word that a position counts from." });

const LetterStatus = z
  .enum(["letter", "no_letter", "hidden"])
  .openapi("LetterStatus", { description: "What you know of a letter that was asked for." });

export const Letter = z
  .object({
    id: LetterId.describe("Unique within the game."),
    playerId: PlayerId.describe("Who asked."),
    ...about,
    position: z.int().describe("The place in the word, from 1."),
    countFrom: CountFrom.describe("The end that the position counts from."),
    status: LetterStatus.describe(
      "`no_letter` means that the word is shorter than that. `hidden` stands for either answer when it is secret from you.",
    ),
    value: z.string().nullable().describe("The letter in lower case, if the status is `letter`."),
  })
  .openapi("Letter", { description: "One letter, known to its asker and the sculptor." });

const GuessOutcome = z
  .enum(["right", "wrong", "pending"])
  .openapi("GuessOutcome", { description: "What became of a guess." });

export const Guess = z
  .object({
    id: GuessId.describe("Unique within the game."),
    playerId: PlayerId.describe("Who guessed."),
    ...about,
    word: z.string().nullable().describe("The guess as typed. Null while secret from you."),
    outcome: GuessOutcome.describe("`pending` until the sculptor's verdict."),
  })
  .openapi("Guess", { description: "A guess, whose word only guesser and sculptor know." });

export const Clues = z
  .object({
    questions: z.array(Question).describe("The questions, oldest first."),
    letters: z.array(Letter).describe("The letters, oldest first."),
    guesses: z.array(Guess).describe("The guesses, oldest first."),
  })
  .openapi("Clues", { description: "Every clue so far, as one viewer sees it." });

export type Answer = z.infer<typeof Answer>;
export type CountFrom = z.infer<typeof CountFrom>;
export type Question = z.infer<typeof Question>;
export type Letter = z.infer<typeof Letter>;
export type Guess = z.infer<typeof Guess>;
