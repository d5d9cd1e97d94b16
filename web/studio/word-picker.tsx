import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deckLanguage } from "../session/deck-language";
import { client } from "../session/seats";
import { useSession } from "../session/session";
import { Field } from "../shared/field";
import { useLoaded } from "../shared/hooks";
import { texts } from "../shared/language";
import { isolate } from "../shared/names";
import type { Draft } from "./draft";
import { Share } from "./share";

const say = () => texts().studio.wordPicker;

/** The labels of `addSculpture`'s fields, for naming one that is refused. */
export function fieldLabels(): Record<string, string> {
  const { word, aliases, spelling, description } = say();
  return { word, aliases, spelling, description };
}

function Ideas({ draft }: { draft: Draft }): JSX.Element {
  const { secret } = draft;
  const [draw, setDraw] = useState(0);
  const language = deckLanguage(useSession().game);
  const words = useLoaded(() => client().listWords({ language, count: 4 }), `${language} ${draw}`);
  return (
    <fieldset class="row ideas" aria-label={say().ideas}>
      {words?.items.map((suggestion) => (
        <button
          key={suggestion.concept}
          type="button"
          class="small"
          lang={language}
          aria-pressed={suggestion.word === secret.word.value}
          onClick={() => secret.take(suggestion)}
        >
          {suggestion.word}
        </button>
      ))}
      <button type="button" class="small quiet" onClick={() => setDraw(draw + 1)}>
        {say().others}
      </button>
    </fieldset>
  );
}

export function WordPicker({ draft }: { draft: Draft }): JSX.Element {
  const { secret } = draft;
  const { deck } = useSession().game;
  const isRequired = deck?.isRequired;
  return (
    <div class="word-picker stack" onFocusOut={() => secret.settle()}>
      {deck && <Share draft={draft} />}
      {!isRequired && (
        <Field label={say().word} text={secret.word} required onEdit={() => secret.reword()} />
      )}
      {!isRequired && <Ideas draft={draft} />}
      <p class={secret.lacksSpelling ? "hint caution" : "hint"} aria-live="polite">
        {secret.lacksSpelling ? say().noSpelling : say().advice}
      </p>
      {secret.setAsideFor && (
        <button type="button" class="small quiet" onClick={() => secret.bringBack()}>
          {say().bringBack(isolate(secret.setAsideFor))}
        </button>
      )}
      <details open={secret.hasTyped}>
        <summary>{say().more}</summary>
        <div class="stack">
          <Field
            label={say().aliases}
            text={secret.aliases}
            onEdit={() => secret.note("aliases")}
          />
          <Field
            label={say().spelling}
            text={secret.spelling}
            onEdit={() => secret.note("spelling")}
          />
          {draft.medium !== "words" && <Field label={say().description} text={draft.caption} />}
        </div>
      </details>
    </div>
  );
}
