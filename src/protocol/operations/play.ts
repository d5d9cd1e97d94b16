import { Answer, CountFrom } from "../clues";
import { GuessId, QuestionId, SculptureId, WaitingId } from "../ids";
import { LIMITS } from "../limits";
import { QuestionText, WordText } from "../text";
import * as z from "../zod";
import { defineOperation, json } from "./operation";
import { DecisionQuery, GAME, GameParams, jsonBody, ViewQuery, WRITE } from "./request";

const IN_PLAY = ["not_a_player", "game_finished", "not_playing"] as const;
const DECIDING = [...IN_PLAY, "stale_decision", "not_your_turn", "wrong_action"] as const;

const decision = {
  method: "post",
  tag: "Play",
  access: "seat",
  request: { ...WRITE, query: DecisionQuery },
  responses: { 200: json("GameUpdate") },
  problems: DECIDING,
} as const;

const target = SculptureId.describe("A target: another player's open sculpture, unsolved by you.");
const QuestionParams = GameParams.extend({
  questionId: QuestionId.describe("The pending question."),
});

const Verdict = z
  .enum(["right", "wrong"])
  .openapi("Verdict", { description: "What a sculptor may say to a guess." });

export const PLAY_OPERATIONS = {
  rollDie: defineOperation({
    ...decision,
    path: `${GAME}/roll`,
    summary: "Roll the die and move",
    description:
      "Moves your pawn clockwise by one roll, and the tile that it lands on acts (R5 to R10).",
  }),
  spendGems: defineOperation({
    ...decision,
    path: `${GAME}/spend-gems`,
    summary: "Spend gems and move",
    description:
      "Moves your pawn clockwise by one tile for each gem, and the tile that it lands on acts (R5 to R10).",
    request: {
      ...decision.request,
      body: jsonBody(
        z
          .strictObject({ gems: z.int().min(1).max(13).describe("How many tiles to move.") })
          .openapi("SpendGemsRequest", { description: "The price of a move." }),
      ),
    },
    problems: [...DECIDING, "not_enough_gems"],
  }),
  askQuestion: defineOperation({
    ...decision,
    path: `${GAME}/questions`,
    summary: "Ask a question",
    description:
      "On the question tile, asks a sculptor a public yes-or-no question, which may not be about the word itself. A round stays with one sculpture. The first no ends round one, and the second ends your turn (R10, R11).",
    request: {
      ...decision.request,
      body: jsonBody(
        z
          .strictObject({ sculptureId: target, text: QuestionText.describe("The question.") })
          .openapi("AskQuestionRequest", { description: "A question for a sculptor." }),
      ),
    },
    responses: { 201: json("QuestionUpdate") },
    problems: [...DECIDING, "not_a_target", "round_sculpture_fixed", "question_limit_reached"],
  }),
  answerQuestion: defineOperation({
    ...decision,
    path: `${GAME}/questions/{questionId}/answer`,
    summary: "Answer a question",
    description: "The sculptor answers the pending question, truthfully (R10).",
    request: {
      ...decision.request,
      params: QuestionParams,
      body: jsonBody(
        z
          .strictObject({ answer: Answer.describe("Your answer.") })
          .openapi("AnswerQuestionRequest", { description: "A sculptor's answer." }),
      ),
    },
  }),
  rejectQuestion: defineOperation({
    ...decision,
    path: `${GAME}/questions/{questionId}/rejection`,
    summary: "Reject a question",
    description:
      "The sculptor refuses a question that is about the word itself, or that names it. A rejection is public and is not a no (R11).",
    request: {
      ...decision.request,
      params: QuestionParams,
    },
  }),
  askLetter: defineOperation({
    ...decision,
    path: `${GAME}/letters`,
    summary: "Ask for a letter",
    description:
      "On the dwarf, or with a lightning token, learns one letter of a word. The position is public; the answer is for you and the sculptor, also when it is that there is no such letter (R9, R15).",
    request: {
      ...decision.request,
      body: jsonBody(
        z
          .strictObject({
            sculptureId: target,
            position: z.int().min(1).max(LIMITS.spellingLength).describe("Which letter, from 1."),
            countFrom: CountFrom.optional().describe("Where to count from. `start` by default."),
          })
          .openapi("AskLetterRequest", { description: "A place in a word." }),
      ),
    },
    responses: { 201: json("LetterUpdate") },
    problems: [...DECIDING, "not_a_target"],
  }),
  makeGuess: defineOperation({
    ...decision,
    path: `${GAME}/guesses`,
    summary: "Guess a word",
    description:
      "On the question tile, where it ends your turn, or with a lightning token, guesses in secret. A match with the word or an alias is right at once; any other guess goes to the sculptor, or is wrong under automatic judging. A wrong guess costs nothing (R10, R13, R15).",
    request: {
      ...decision.request,
      body: jsonBody(
        z
          .strictObject({ sculptureId: target, word: WordText.describe("What you think it is.") })
          .openapi("MakeGuessRequest", { description: "A guess at a sculpture." }),
      ),
    },
    responses: { 201: json("GuessUpdate") },
    problems: [...DECIDING, "not_a_target"],
  }),
  judgeGuess: defineOperation({
    ...decision,
    path: `${GAME}/guesses/{guessId}/verdict`,
    summary: "Judge a guess",
    description:
      "The sculptor decides a guess that didn't match, and may accept a synonym or a typo (R13).",
    request: {
      ...decision.request,
      params: GameParams.extend({ guessId: GuessId.describe("The pending guess.") }),
      body: jsonBody(
        z
          .strictObject({ outcome: Verdict.describe("Whether the guess is right.") })
          .openapi("JudgeGuessRequest", { description: "A sculptor's verdict." }),
      ),
    },
  }),
  passAction: defineOperation({
    ...decision,
    path: `${GAME}/pass`,
    summary: "Pass",
    description:
      "Ends your turn on the dwarf or the question tile, or gives up the rest of your lightning throw (R9, R10, R15).",
  }),
  throwLightning: defineOperation({
    ...decision,
    path: `${GAME}/lightning`,
    summary: "Throw lightning",
    description:
      "Interrupts play at any time but during another player's question action. Each token is paid now, and buys a letter or a guess when it comes up. All throws in one window are simultaneous and are ordered by die roll, so speed gains nothing. A throw made while the table is busy waits for the next window (R14 to R17).",
    request: {
      ...decision.request,
      query: z.strictObject({
        waitingId: WaitingId.optional().describe("Accepted and ignored: a throw is never stale."),
        ...ViewQuery.shape,
      }),
      body: jsonBody(
        z
          .strictObject({
            count: z.int().min(1).max(3).optional().describe("How many tokens. 1 by default."),
          })
          .openapi("ThrowLightningRequest", { description: "A throw." }),
      ),
    },
    problems: [...IN_PLAY, "lightning_locked", "not_enough_lightning", "no_target"],
  }),
  declineLightning: defineOperation({
    ...decision,
    path: `${GAME}/lightning/decline`,
    summary: "Decline to throw",
    description:
      "Tells the open window not to wait for you. It closes once it waits for nobody. A decline is final: if you throw afterwards, that throw waits for the next window (R17).",
  }),
};
