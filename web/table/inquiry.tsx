import type { Signal } from "@preact/signals";
import type { ActionId, CountFrom, Sculpture, Trait } from "barbarossa";
import type { JSX } from "preact";
import { client } from "../session/seats";
import { useSession } from "../session/session";
import { kept } from "../session/storage";
import { Field } from "../shared/field";
import { Form } from "../shared/form";
import { useLoaded } from "../shared/hooks";
import { bilingual, language } from "../shared/language";
import { titleOf } from "../shared/names";

const say = bilingual(
  {
    question: "A yes-or-no question",
    ask: "Ask",
    ideas: "Ideas for questions",
    guess: "Your secret guess",
    makeGuess: "Guess",
    position: "Letter no.",
    spelled: "Sound no.",
    from: "Counted from",
    start: "the start",
    end: "the end",
    take: "Take",
    notThis: "You can’t try this one. Pick another sculpture.",
    tied: (title: string) => `Until a no, your questions are about ${title}.`,
  },
  {
    question: "問一個是非題",
    ask: "提問",
    ideas: "參考問題",
    guess: "悄悄猜謎底",
    makeGuess: "猜",
    position: "第幾個字",
    spelled: "第幾個注音",
    from: "從哪裡數",
    start: "從頭數",
    end: "從尾數",
    take: "要提示",
    notThis: "這件作品你不能猜，請選別件。",
    tied: (title: string) => `聽到「不是」之前，只能問 ${title}。`,
  },
);

// Lightning or a reload may interrupt the typing.
const question: Signal<string> = kept("question", "");
const guess: Signal<string> = kept("guess", "");

/** The form comes and goes with every question, and a deck's traits never change. */
const traitsByLanguage = new Map<string, Trait[]>();

async function traitsIn(tag: string): Promise<Trait[]> {
  const traits =
    traitsByLanguage.get(tag) ?? (await client().listWords({ language: tag, count: 1 })).traits;
  traitsByLanguage.set(tag, traits);
  return traits;
}

/** Questions that bots understand, and that save typing on a phone. */
function Ideas(): JSX.Element {
  const traits = useLoaded(() => traitsIn(language.value), language.value);
  return (
    <details class="question-ideas">
      <summary>{say().ideas}</summary>
      <div class="row">
        {traits?.map(({ id, questions: [text = ""] }) => (
          <button
            key={id}
            type="button"
            class="small"
            onClick={({ currentTarget }) => {
              question.value = text;
              currentTarget.closest("details")?.removeAttribute("open");
              currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.focus();
            }}
          >
            {text}
          </button>
        ))}
      </div>
    </details>
  );
}

/** The three ways to find out what a sculpture is, each while the server offers it. */
export function Inquiry({ sculpture }: { sculpture: Sculpture }): JSX.Element | null {
  const session = useSession();
  const sculptureId = sculpture.id;
  const may = (action: ActionId): boolean =>
    session.can(action)?.sculptureIds?.includes(sculptureId) ?? false;
  if (!session.can("passAction")) return null;
  if (!may("makeGuess") && !may("askLetter")) return <p class="inquiry waiting">{say().notThis}</p>;
  const [tiedId] = session.can("askQuestion")?.sculptureIds ?? [];

  async function ask(): Promise<void> {
    const text = question.value.trim();
    if (await session.decide((seat, now) => seat.askQuestion({ ...now, sculptureId, text })))
      question.value = "";
  }

  async function makeGuess(): Promise<void> {
    const word = guess.value.trim();
    if (await session.decide((seat, now) => seat.makeGuess({ ...now, sculptureId, word })))
      guess.value = "";
  }

  function takeLetter(fields: FormData): void {
    const place = {
      position: Number(fields.get("position")),
      countFrom: fields.get("from") as CountFrom,
    };
    void session.decide((seat, now) => seat.askLetter({ ...now, sculptureId, ...place }));
  }

  return (
    <div class="inquiry stack" aria-busy={session.isDeciding}>
      {may("askQuestion") ? (
        <Form onSubmit={ask}>
          <div class="inline">
            <Field label={say().question} text={question} required />
            <button type="submit" class="primary">
              {say().ask}
            </button>
          </div>
          <Ideas />
        </Form>
      ) : (
        tiedId && <p class="hint">{say().tied(titleOf(session.game, tiedId))}</p>
      )}
      {may("askLetter") && (
        <Form class="inline" onSubmit={takeLetter}>
          <label>
            {sculpture.letterSource === "spelling" ? say().spelled : say().position}
            <input name="position" type="number" min="1" defaultValue="1" required />
          </label>
          <label>
            {say().from}
            <select name="from">
              <option value="start">{say().start}</option>
              <option value="end">{say().end}</option>
            </select>
          </label>
          <button type="submit" class="primary">
            {say().take}
          </button>
        </Form>
      )}
      {may("makeGuess") && (
        <Form class="inline" onSubmit={makeGuess}>
          <Field label={say().guess} text={guess} required />
          <button type="submit" class="primary">
            {say().makeGuess}
          </button>
        </Form>
      )}
    </div>
  );
}
