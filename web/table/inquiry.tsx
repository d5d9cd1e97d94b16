import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { sculptureOf, titleOf } from "../shared/names";
import { draftOf, GuessForm, LetterForm, QuestionForm } from "./act-forms";
import { Ideas, takesOnlyIdeas } from "./ideas";
import { Sentence } from "./sentence";
import type { Target } from "./target";

const say = () => texts().table.inquiry;

const FORMS = { askQuestion: QuestionForm, askLetter: LetterForm, makeGuess: GuessForm };

interface InquiryProps {
  /** The sculpture in the spotlight, which is only being looked at. */
  readonly shownId: string;
  readonly target: Target;
}

/** The choice of a sculpture, and of a way to find out what it is. One form shows at a time. */
export function Inquiry({ shownId, target }: InquiryProps): JSX.Element | null {
  const session = useSession();
  const { game, targetIds } = session;
  const [showsIdeas, setShowsIdeas] = useState(false);
  if (!session.can("passAction")) return null;
  const { acts, act, choose } = target;
  const sculpture = sculptureOf(game, target.sculptureId);
  const mayChoose = shownId !== sculpture?.id && targetIds?.includes(shownId);
  const [tiedId] = session.can("askQuestion")?.sculptureIds ?? [];
  const ActForm = act && FORMS[act];
  const isAsking = sculpture && act === "askQuestion";
  const showIdeas = (): void => setShowsIdeas(true);

  return (
    <>
      {mayChoose && (
        <button
          type="button"
          class={sculpture ? "choose" : "choose primary"}
          onClick={() => choose(shownId)}
        >
          <Sentence text={say()[sculpture ? "instead" : "choose"](titleOf(game, shownId))} />
        </button>
      )}
      {sculpture && ActForm && <ActForm sculpture={sculpture} onShowIdeas={showIdeas} />}
      {sculpture && !act && tiedId && (
        <p class="hint">
          <Sentence text={say().tied(titleOf(game, tiedId))} />
        </p>
      )}
      <div class="acts">
        {sculpture ? (
          acts.map((one) => (
            <button
              key={one}
              type="button"
              aria-pressed={one === act}
              onClick={() => choose(sculpture.id, one)}
            >
              {say().acts[one]}
            </button>
          ))
        ) : (
          <p class="hint">{mayChoose ? say().lookFirst : say().notThis}</p>
        )}
        {isAsking && !takesOnlyIdeas(session, sculpture) && (
          <button type="button" aria-haspopup="dialog" onClick={showIdeas}>
            {texts().table.ideas.short}
          </button>
        )}
        <button type="button" onClick={() => session.decide((seat, now) => seat.passAction(now))}>
          {say().pass}
        </button>
      </div>
      {isAsking && showsIdeas && (
        <Ideas
          sculpture={sculpture}
          question={draftOf(session, "question", sculpture.id)}
          onClose={() => setShowsIdeas(false)}
        />
      )}
    </>
  );
}
