import type { Trait } from "barbarossa";
import type { JSX } from "preact";
import type { Draft } from "../session/notes";
import { client } from "../session/seats";
import { useLoaded } from "../shared/hooks";
import { language, texts } from "../shared/language";

const say = () => texts().table.ideas;

/** The deck has hundreds, with the most general first. */
const MOST_IDEAS = 24;

/** The list comes and goes with every question, and a deck's traits never change. */
const traitsByLanguage = new Map<string, Trait[]>();

async function traitsIn(tag: string): Promise<Trait[]> {
  const traits =
    traitsByLanguage.get(tag) ?? (await client().listWords({ language: tag, count: 1 })).traits;
  traitsByLanguage.set(tag, traits);
  return traits;
}

/** Questions that bots understand, and that save typing on a phone. */
export function Ideas({ question }: { question: Draft }): JSX.Element {
  const traits = useLoaded(() => traitsIn(language.value), language.value);
  const ideas = traits?.slice(0, MOST_IDEAS).map(({ questions: [text = ""] }) => text) ?? [];
  return (
    <select
      aria-label={say().title}
      value={ideas.includes(question.value) ? question.value : ""}
      onChange={({ currentTarget }) => {
        question.value = currentTarget.value;
      }}
    >
      <option value="">{say().short}</option>
      {ideas.map((text) => (
        <option key={text}>{text}</option>
      ))}
    </select>
  );
}
