import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { client } from "../session/seats";
import { Field } from "../shared/field";
import { useLoaded } from "../shared/hooks";
import { bilingual, language } from "../shared/language";
import { isolate } from "../shared/names";
import type { Draft } from "./draft";

const say = bilingual(
  {
    word: "Your secret word",
    advice: "Not too easy, not too hard: the best riddle is solved in mid-game.",
    noSpelling:
      "Without a spelling, the dwarf gives out whole characters, and one may give your word away. Add its zhuyin or pinyin under More options.",
    ideas: "Ideas",
    others: "Other ideas",
    more: "More options",
    aliases: "Also right (separate with commas)",
    spelling: "Take letters from this spelling",
    bringBack: (word: string) => `Use the options that you typed for “${word}”`,
    description: "Its shape in words, for those who can’t see it",
  },
  {
    word: "你的謎底",
    advice: "別太好猜，也別太難：在中盤被猜中的謎題最划算。",
    noSpelling:
      "沒有注音的話，矮人會直接給出整個字，一個字就可能洩漏謎底。請在「更多選項」填上注音。",
    ideas: "靈感",
    others: "換一批",
    more: "更多選項",
    aliases: "也算對的答案（用逗號分隔）",
    spelling: "注音（矮人會從這裡給提示）",
    bringBack: (word: string) => `沿用你為「${word}」填的選項`,
    description: "用文字描述外形，給看不到的玩家",
  },
);

/** The labels of `addSculpture`'s fields, for naming one that is refused. */
export function fieldLabels(): Record<string, string> {
  const { word, aliases, spelling, description } = say();
  return { word, aliases, spelling, description };
}

export function WordPicker({ draft }: { draft: Draft }): JSX.Element {
  const { secret } = draft;
  const [draw, setDraw] = useState(0);
  const words = useLoaded(
    () => client().listWords({ language: language.value, count: 4 }),
    `${language.value} ${draw}`,
  );
  return (
    <div class="word-picker stack" onFocusOut={() => secret.settle()}>
      <Field label={say().word} text={secret.word} required onEdit={() => secret.reword()} />
      <fieldset class="row ideas" aria-label={say().ideas}>
        {words?.items.map((suggestion) => (
          <button
            key={suggestion.concept}
            type="button"
            class="small"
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
