import type { Color } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BRIEFLY_MS } from "../session/seats";
import { useSession } from "../session/session";
import { Field } from "../shared/field";
import { namingFields } from "../shared/field-problem";
import { texts } from "../shared/language";
import { showProblem } from "../shared/notice";
import { PlainError } from "../shared/problems";
import { doubtsAbout, whatIsMissing } from "./checks";
import { Clay } from "./clay";
import { type Draft, media } from "./draft";
import { keepDraft } from "./keeping";
import { PhotoPicker } from "./photo-picker";
import { fieldLabels, WordPicker } from "./word-picker";

const say = () => texts().studio.workbench;

interface WorkbenchProps {
  readonly draft: Draft;
  readonly color: Color;
}

/** Whether something has been so for longer than anyone cares to wait. */
function useIsProlonged(isSo: boolean): boolean {
  const [isProlonged, setProlonged] = useState(false);
  useEffect(() => {
    setProlonged(false);
    const timer = isSo ? setTimeout(() => setProlonged(true), BRIEFLY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && isProlonged;
}

export function Workbench({ draft, color }: WorkbenchProps): JSX.Element {
  const session = useSession();
  const { medium, isRework } = draft;
  const isKeeping = draft.isKeeping.value;
  const isSlow = useIsProlonged(isKeeping) || (isKeeping && !session.isConnected);
  const isLocked = isKeeping && !isSlow;
  const isCutShort = !isKeeping && (draft.sent.value || (!isRework && draft.origin.value));

  async function keep(): Promise<void> {
    if (draft.isKeeping.value) return;
    const missing = whatIsMissing(draft);
    if (missing) return showProblem(new PlainError(missing));
    if (!doubtsAbout(draft).every((doubt) => confirm(doubt))) return;
    draft.isKeeping.value = true;
    if (draft.medium === "photo") draft.photoFor.value = draft.secret.input.word;
    await session.act((seat) => namingFields(fieldLabels(), keepDraft(seat, draft, session.game)));
    draft.isKeeping.value = false;
  }

  return (
    <form class="workbench card" onSubmit={(event) => event.preventDefault()}>
      <div inert={isLocked}>
        <WordPicker draft={draft} />
      </div>
      <div class="medium stack" inert={isLocked}>
        <div class="tabs">
          {media().map((one) => (
            <button
              key={one}
              type="button"
              aria-pressed={one === medium}
              onClick={() => {
                draft.chosenMedium.value = one;
              }}
            >
              {say().media[one]}
            </button>
          ))}
        </div>
        {medium === "clay" && <Clay draft={draft} color={color} />}
        {medium === "photo" && <PhotoPicker draft={draft} />}
        {medium === "words" && (
          <Field label={say().description} text={draft.description} required />
        )}
      </div>
      <div class="keep stack">
        {(isSlow || isCutShort) && <p role="status">{isSlow ? say().slow : say().cutShort}</p>}
        {/* Not a submit button: Enter after the word would keep a sculpture that isn't made yet. */}
        <button
          type="button"
          class="primary"
          aria-disabled={isKeeping}
          onClick={(event) => event.currentTarget.form?.reportValidity() && keep()}
        >
          {isKeeping ? say().keeping : isRework ? say().keepChanges : say().keep}
        </button>
        {isRework && (
          <button type="button" class="quiet" disabled={isKeeping} onClick={() => draft.clear()}>
            {say().cancel}
          </button>
        )}
      </div>
    </form>
  );
}
