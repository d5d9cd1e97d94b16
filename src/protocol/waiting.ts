import { Guess, Question } from "./clues";
import { Time } from "./fields";
import { PlayerId, SculptureId, WaitingId } from "./ids";
import * as z from "./zod";

export const WaitingKind = z
  .enum([
    "start",
    "sculptures",
    "move",
    "question",
    "answer",
    "verdict",
    "letter",
    "lightning_window",
    "lightning_use",
  ])
  .openapi("WaitingKind", { description: "A kind of decision that the table can wait for." });

export type WaitingKind = z.infer<typeof WaitingKind>;

const waiting = <Kind extends WaitingKind, Shape extends z.ZodRawShape>(
  kind: Kind,
  name: string,
  description: string,
  shape: Shape,
) =>
  z
    .object({
      id: WaitingId.describe("Send it as `?waitingId=`, so that a late action is refused."),
      kind: z.literal(kind).describe("What the table waits for."),
      playerIds: z.array(PlayerId).describe("Who it waits for."),
      deadline: Time.nullable().describe("When the server decides instead. Null with no clock."),
      ...shape,
      text: z.string().optional().describe("With `narrate`, this in a line of plain text."),
    })
    .openapi(`WaitingFor${name}`, { description });

export const Waiting = z
  .discriminatedUnion("kind", [
    // Kinds with fields of their own come first: a generated Python SDK takes the first that fits.
    waiting("question", "Question", "The player asks a question, guesses or passes.", {
      noCount: z.int().describe("The noes so far this turn: 0 in round one, 1 in round two."),
      questionsLeft: z.int().describe("How many more questions this turn allows."),
      sculptureId: SculptureId.nullable().describe(
        "The sculpture that this round is about, once an answer has fixed it.",
      ),
    }),
    waiting("answer", "Answer", "The sculptor answers or rejects a question.", {
      question: Question.describe("The question to answer."),
    }),
    waiting("verdict", "Verdict", "The sculptor judges a guess that didn't match.", {
      guess: Guess.describe("The guess to judge."),
    }),
    waiting("lightning_use", "LightningUse", "The thrower asks for a letter, guesses or passes.", {
      usesLeft: z.int().describe("The thrown tokens not yet used, this one included."),
    }),
    waiting(
      "start",
      "Start",
      "The host has yet to start the game. With a deadline, it then starts by itself.",
      {},
    ),
    waiting("sculptures", "Sculptures", "Some players are still sculpting.", {}),
    waiting("move", "Move", "The player rolls the die or spends gems.", {}),
    waiting("letter", "Letter", "The player, on the dwarf, asks for a letter or passes.", {}),
    waiting(
      "lightning_window",
      "LightningWindow",
      "Play has stopped. All throws before the deadline are simultaneous; `playerIds` have yet to throw or decline, and need do neither.",
      {},
    ),
  ])
  .openapi("Waiting", { description: "The decision that the table waits for." });

export type Waiting = z.infer<typeof Waiting>;
