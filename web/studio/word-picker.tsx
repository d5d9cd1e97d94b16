import type { Suggestion } from "barbarossa";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { client } from "../session/seats";
import { Field } from "../shared/field";
import { useLoaded } from "../shared/hooks";
import { bilingual, language } from "../shared/language";
import * as draft from "./draft";

const say = bilingual(
  {
    word: "Your secret word",
    ideas: "Ideas",
    others: "Other ideas",
    more: "More options",
    aliases: "Also right (separate with commas)",
    spelling: "Take letters from this spelling",
    description: "Its shape in words, for those who can’t see it",
  },
  {
    word: "你的謎底",
    ideas: "靈感",
    others: "換一批",
    more: "更多選項",
    aliases: "也算對的答案（用逗號分隔）",
    spelling: "注音（矮人會從這裡給提示）",
    description: "用文字描述外形，給看不到的玩家",
  },
);

function take(suggestion: Suggestion | null): void {
  if (suggestion) draft.word.value = suggestion.word;
  draft.aliases.value = suggestion?.aliases.join(", ") ?? "";
  draft.spelling.value = suggestion?.spelling ?? "";
  draft.isSuggested.value = suggestion !== null;
}

export function WordPicker(): JSX.Element {
  const [draw, setDraw] = useState(0);
  const words = useLoaded(
    () => client().listWords({ language: language.value, count: 4 }),
    `${language.value} ${draw}`,
  );
  return (
    <div class="word-picker stack">
      <Field
        label={say().word}
        text={draft.word}
        required
        onEdit={() => draft.isSuggested.value && take(null)}
      />
      <fieldset class="row ideas" aria-label={say().ideas}>
        {words?.items.map((suggestion) => (
          <button
            key={suggestion.concept}
            type="button"
            class="small"
            aria-pressed={suggestion.word === draft.word.value}
            onClick={() => take(suggestion)}
          >
            {suggestion.word}
          </button>
        ))}
        <button type="button" class="small quiet" onClick={() => setDraw(draw + 1)}>
          {say().others}
        </button>
      </fieldset>
      <details>
        <summary>{say().more}</summary>
        <div class="stack">
          <Field label={say().aliases} text={draft.aliases} />
          <Field label={say().spelling} text={draft.spelling} />
          {draft.medium() !== "words" && <Field label={say().description} text={draft.caption} />}
        </div>
      </details>
    </div>
  );
}
