import "./last-question.css";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { nameOf, titleOf } from "../shared/names";
import { inWords } from "./clues";
import { Sentence } from "./sentence";

const say = () => texts().table.lastQuestion;

/** For onlookers, whichever panel they have open. It stays, with its answer, until the next. */
export function LastQuestion(): JSX.Element | null {
  const { game, events } = useSession();
  const question = events.findLast((event) => "question" in event)?.question;
  if (!question) return null;
  const [text, result, tone = "tag"] = inWords(game, question);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it
    <section class="last-question card" tabIndex={0} aria-label={say().title}>
      <small>
        <Sentence
          text={say().asked(nameOf(game, question.playerId), titleOf(game, question.sculptureId))}
        />
      </small>
      <strong dir="auto" translate={false}>
        {text}
      </strong>
      <span class={tone}>{result}</span>
    </section>
  );
}
