import type { Color } from "barbarossa";
import type { JSX } from "preact";
import { Field } from "../shared/field";
import { useLoaded } from "../shared/hooks";
import { bilingual } from "../shared/language";
import * as draft from "./draft";
import { PhotoPicker } from "./photo-picker";
import { WordPicker } from "./word-picker";

const say = bilingual(
  {
    media: { clay: "Clay", photo: "Photo", words: "In words" },
    loading: "Kneading the clay…",
    description: "Describe its shape, without naming it",
    keep: "Keep this sculpture",
    keeping: "Keeping…",
  },
  {
    media: { clay: "黏土", photo: "照片", words: "文字" },
    loading: "正在揉黏土…",
    description: "描述它的外形，但別說出謎底",
    keep: "收好這件作品",
    keeping: "儲存中…",
  },
);

function Clay({ color }: { color: Color }): JSX.Element {
  const Editor = useLoaded(() => import("../clay/editor"))?.Editor;
  if (!Editor) return <p class="waiting">{say().loading}</p>;
  return <Editor lumps={draft.lumps} facing={draft.facing} color={draft.shadeOf(color)} />;
}

interface WorkbenchProps {
  readonly color: Color;
  readonly isKeeping: boolean;
  readonly onKeep: () => void;
}

export function Workbench({ color, isKeeping, onKeep }: WorkbenchProps): JSX.Element {
  const medium = draft.medium();
  return (
    <form class="workbench card" onSubmit={(event) => event.preventDefault()}>
      <WordPicker />
      <div class="medium stack" inert={isKeeping}>
        <div class="tabs">
          {draft.media().map((one) => (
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
        {medium === "clay" && <Clay color={color} />}
        {medium === "photo" && <PhotoPicker />}
        {medium === "words" && (
          <Field label={say().description} text={draft.description} required />
        )}
      </div>
      {/* Not a submit button: Enter after the word would keep a sculpture that isn't made yet. */}
      <button
        type="button"
        class="keep primary"
        onClick={(event) => event.currentTarget.form?.reportValidity() && onKeep()}
      >
        {isKeeping ? say().keeping : say().keep}
      </button>
    </form>
  );
}
