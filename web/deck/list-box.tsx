import type { JSX } from "preact";
import { texts } from "../shared/language";

const say = () => texts().deck.editor;

/** A text box lays out all of its text, which for thousands of lines takes a phone seconds. */
const MOST_EDITABLE = 20_000;
const EXCERPT_LENGTH = 500;

interface ListBoxProps {
  readonly text: string;
  readonly onChange: (text: string) => void;
}

/** Where a list is typed or pasted. A long one shows only its beginning. */
export function ListBox({ text, onChange }: ListBoxProps): JSX.Element {
  const isLong = text.length > MOST_EDITABLE;

  function keepLongPasteOut(event: ClipboardEvent, box: HTMLTextAreaElement): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (isLong || pasted.length <= MOST_EDITABLE) return;
    event.preventDefault();
    onChange(box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd));
  }

  return (
    <>
      <label>
        {say().paste}
        <textarea
          rows={5}
          wrap="off"
          dir="auto"
          spellcheck={false}
          readOnly={isLong}
          value={isLong ? `${text.slice(0, EXCERPT_LENGTH)}…` : text}
          onPaste={(event) => keepLongPasteOut(event, event.currentTarget)}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </label>
      <div class="inline">
        <p class="hint">{isLong ? say().long : say().forms}</p>
        {text && (
          <button type="button" class="quiet small" onClick={() => onChange("")}>
            {say().clear}
          </button>
        )}
      </div>
    </>
  );
}
