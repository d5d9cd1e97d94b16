/** The tools for playing. Each makes one call of the API, and then waits for the seat's next decision. */

import * as z from "zod";
import type { CallOptions, GameUpdate } from "../client/index.js";
import { derive } from "../protocol/digest";
import type { Seat } from "./seat";
import { deciding, type SeatTool, seat, seatTool } from "./tool";

const sculptureId = z.string();

/** With a `waitingId`, a repeated call has the key of the first, and so is answered as that was. */
function decision<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  act: (
    own: Seat,
    input: z.output<z.ZodObject<Shape>> & { waitingId?: string },
    options: CallOptions,
  ) => Promise<GameUpdate>,
): SeatTool {
  return {
    description,
    input: z.strictObject({ ...deciding, ...shape }),
    async run(own, { seat: _handle, ...input }) {
      const idempotencyKey = input.waitingId
        ? derive("mcp", description, JSON.stringify(input))
        : undefined;
      await own.acted(act(own, input as Parameters<typeof act>[1], { idempotencyKey }));
      await own.wait();
    },
  };
}

/** The API wants the id of what is answered. For a repeat, that is in the seat's last act. */
async function pendingIds(
  own: Seat,
  waitingId: string | undefined,
): Promise<{ questionId: string; guessId: string }> {
  const { waiting } = own.game;
  if (waitingId && waitingId !== waiting?.id) {
    await own.recall();
    const [last] = own.events;
    return {
      questionId: last && "question" in last ? last.question.id : "none",
      guessId: last && "guess" in last ? last.guess.id : "none",
    };
  }
  return {
    questionId: waiting?.kind === "answer" ? waiting.question.id : "none",
    guessId: waiting?.kind === "verdict" ? waiting.guess.id : "none",
  };
}

export const PLAY_TOOLS = {
  move: decision(
    "Move by paying one gem a tile, or without gems, by rolling the die. Like every decision, it takes the waitingId of the last answer, which makes it safe to repeat.",
    { gems: z.int().optional() },
    ({ api }, { gems, waitingId }, options) =>
      gems ? api.spendGems({ gems, waitingId }, options) : api.rollDie({ waitingId }, options),
  ),
  ask: decision(
    "Ask a public yes-or-no question about what a sculpture is, never about its spelling. You stay with one sculpture until a no. Bots understand short, plain questions.",
    { sculptureId, text: z.string() },
    ({ api }, input, options) => api.askQuestion(input, options),
  ),
  guess: decision(
    "Guess in secret what a sculpture is.",
    { sculptureId, word: z.string() },
    ({ api }, input, options) => api.makeGuess(input, options),
  ),
  take_letter: decision(
    "Learn one letter of a sculpture's word, counted from 1.",
    { sculptureId, position: z.int(), fromEnd: z.boolean().optional() },
    ({ api }, { fromEnd, ...input }, options) =>
      api.askLetter({ ...input, countFrom: fromEnd ? "end" : "start" }, options),
  ),
  answer: decision(
    "Answer a question about your sculpture, truthfully. Reject one that is about the word's spelling, or names it.",
    { answer: z.enum(["yes", "no", "possibly", "dont_know", "reject"]) },
    async (own, { answer, waitingId }, options) => {
      const { questionId } = await pendingIds(own, waitingId);
      return answer === "reject"
        ? own.api.rejectQuestion({ questionId, waitingId }, options)
        : own.api.answerQuestion({ questionId, answer, waitingId }, options);
    },
  ),
  judge: decision(
    "Judge a guess at your sculpture. A synonym or a typo is right.",
    { isRight: z.boolean() },
    async (own, { isRight, waitingId }, options) => {
      const { guessId } = await pendingIds(own, waitingId);
      return own.api.judgeGuess(
        { guessId, outcome: isRight ? "right" : "wrong", waitingId },
        options,
      );
    },
  ),
  pass: decision(
    "Give up the rest of your turn, or of your lightning.",
    {},
    ({ api }, input, options) => api.passAction(input, options),
  ),
  throw_lightning: decision(
    "Interrupt with lightning tokens, of which you have 3 for the game. Each buys a guess or a letter. It is best when you know a word.",
    { count: z.int().optional() },
    ({ api }, input, options) => api.throwLightning(input, options),
  ),
  wait: seatTool({
    description:
      "Wait up to 40 seconds for your next decision, and hear what has happened since your last. Also use it when an answer was lost.",
    input: z.strictObject({
      seat,
      stopForLightning: z
        .boolean()
        .optional()
        .describe("Stop at a lightning window. Otherwise they are declined."),
    }),
    async run(own, { stopForLightning }) {
      await own.recall();
      await own.wait({ stopForLightning });
    },
  }),
};
