import type { Answer, Question } from "../protocol/clues";
import type { QuestionId, SculptureId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import { type Action, decision, type Offer } from "./action";
import type { Playing } from "./state";
import type { Table } from "./table";
import { aimAt, targetsOf } from "./targets";
import { endTurn } from "./turns";

/** R10 */
const MOST_QUESTIONS = 50;
const ROUNDS = 2;

export const askQuestion: Action<Call<"askQuestion">> = decision(["question"], {
  offer(play, playerId) {
    if (questionsLeft(play) === 0) return refuse("question_limit_reached");
    const fixedId = roundSculptureId(play);
    return { sculptureIds: fixedId ? [fixedId] : targetsOf(play, playerId) };
  },
  take(table, { sculptureId, text }, playerId, { sculptureIds }) {
    const target = aimAt(table.play, playerId, sculptureId);
    if (isRefusal(target)) return target;
    if (!sculptureIds?.includes(sculptureId)) return refuse("round_sculpture_fixed");

    const question: Question = {
      id: `q${table.state.tally.questions + 1}` as QuestionId,
      playerId,
      sculptureId,
      sculptorId: target.sculptorId,
      text,
      status: "pending",
      answer: null,
    };
    table.record({ type: "question_asked", question });
  },
});

export const answerQuestion: Action<Call<"answerQuestion">> = decision(["answer"], {
  offer: offerPendingQuestion,
  take(table, command) {
    const question = namedQuestion(table.play, command.questionId);
    if (isRefusal(question)) return question;
    answer(table, question, command.answer, "sculptor");
  },
});

/** R11 */
export const rejectQuestion: Action<Call<"rejectQuestion">> = decision(["answer"], {
  offer: offerPendingQuestion,
  take(table, { questionId }) {
    const question = namedQuestion(table.play, questionId);
    if (isRefusal(question)) return question;
    table.record({ type: "question_rejected", question: { ...question, status: "rejected" } });
  },
});

export function answer(
  table: Table,
  question: Question,
  given: Answer,
  by: "sculptor" | "server",
): void {
  const isNo = given === "no";
  const noCount = table.play.turn.noCount + (isNo ? 1 : 0);
  table.record({
    type: "question_answered",
    question: { ...question, status: "answered", answer: given },
    noCount,
    roundSculptureId: isNo ? null : question.sculptureId,
    byServer: by === "server",
  });
  if (noCount === ROUNDS) endTurn(table);
}

export function questionsLeft({ turn }: Playing): number {
  return MOST_QUESTIONS - turn.questionsAsked;
}

/** R10: a round's first answer fixes its sculpture, for as long as that is a target. */
export function roundSculptureId(play: Playing): SculptureId | null {
  const { playerId, roundSculptureId: id } = play.turn;
  return id !== null && targetsOf(play, playerId).includes(id) ? id : null;
}

function offerPendingQuestion({ pending }: Playing): Offer | Refusal {
  return pending?.kind === "answer" ? { questionId: pending.question.id } : refuse("wrong_action");
}

function namedQuestion({ pending }: Playing, id: QuestionId): Question | Refusal {
  if (pending?.kind === "answer" && pending.question.id === id) return pending.question;
  return refuse("stale_decision", "That question is not pending. See `waiting.question`.");
}
