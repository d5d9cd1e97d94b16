import type { Answer, Guess, Question } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { isolate, nameOf, sculptureOf } from "../shared/names";
import { Sentence } from "./sentence";
import { answers } from "./terms";

const say = () => texts().table.reply;

/** What a sculptor is asked, with the buttons to reply. */
export function Reply(): JSX.Element | null {
  const session = useSession();
  const { game } = session;
  const { waiting } = game;
  const about = ({ playerId, sculptureId }: Question | Guess): [string, string] => [
    nameOf(game, playerId),
    isolate(sculptureOf(game, sculptureId)?.word ?? ""),
  ];

  if (waiting?.kind === "answer" && session.can("answerQuestion")) {
    const questionId = waiting.question.id;
    return (
      <div class="reply">
        <p role="status">
          <Sentence text={say().asks(...about(waiting.question))} />{" "}
          <strong dir="auto" translate={false}>
            {waiting.question.text}
          </strong>
        </p>
        <div class="row">
          {(Object.keys(answers()) as Answer[]).map((answer) => (
            <button
              key={answer}
              type="button"
              onClick={() =>
                session.decide((seat, now) => seat.answerQuestion({ ...now, questionId, answer }))
              }
            >
              {answers()[answer]}
            </button>
          ))}
        </div>
        <button
          type="button"
          class="small quiet"
          onClick={() => session.decide((seat, now) => seat.rejectQuestion({ ...now, questionId }))}
        >
          {say().reject}
        </button>
      </div>
    );
  }
  if (waiting?.kind === "verdict" && session.can("judgeGuess")) {
    const guessId = waiting.guess.id;
    return (
      <div class="reply">
        <p role="status">
          <Sentence text={say().guesses(...about(waiting.guess))} />{" "}
          <strong dir="auto" translate={false}>
            {waiting.guess.word}
          </strong>
        </p>
        <div class="row">
          {(["right", "wrong"] as const).map((outcome) => (
            <button
              key={outcome}
              type="button"
              onClick={() =>
                session.decide((seat, now) => seat.judgeGuess({ ...now, guessId, outcome }))
              }
            >
              {say()[outcome]}
            </button>
          ))}
        </div>
      </div>
    );
  }
  return null;
}
