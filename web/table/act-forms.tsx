import type { Guess, Question, Sculpture } from "barbarossa";
import type { JSX } from "preact";
import type { Draft } from "../session/notes";
import { type Session, useSession } from "../session/session";
import { Field } from "../shared/field";
import { namingFields } from "../shared/field-problem";
import { Filled } from "../shared/filled";
import { Form } from "../shared/form";
import { texts } from "../shared/language";
import { titleOf } from "../shared/names";
import { takesOnlyIdeas } from "./ideas";
import { Sentence } from "./sentence";

const say = () => texts().table.actForms;

/**
 * What is being typed for one sculpture. Its name counts those already sent, so that one which
 * arrived is gone even if a reload lost the answer.
 */
export function draftOf(session: Session, kind: "question" | "guess", sculptureId: string): Draft {
  const sent = session.events
    .flatMap((event): (Question | Guess)[] => {
      if (kind === "guess") return event.type === "guess_made" ? [event.guess] : [];
      return event.type === "question_asked" ? [event.question] : [];
    })
    .filter((clue) => clue.sculptureId === sculptureId && clue.playerId === session.me?.id);
  return session.notes.draft(`${kind} ${sculptureId} ${sent.length}`);
}

interface FormProps {
  readonly sculpture: Sculpture;
}

/** Names both the act and its target. */
function Submit({ verb, sculpture }: FormProps & { verb: (title: string) => string }): JSX.Element {
  return (
    <button type="submit" class="primary">
      <Filled text={verb}>
        <small>
          <Sentence text={titleOf(useSession().game, sculpture.id)} />
        </small>
      </Filled>
    </button>
  );
}

export function QuestionForm({
  sculpture,
  onShowIdeas,
}: FormProps & { onShowIdeas: () => void }): JSX.Element {
  const session = useSession();
  const question = draftOf(session, "question", sculpture.id);
  const isChosen = takesOnlyIdeas(session, sculpture);

  async function ask(): Promise<void> {
    if (isChosen && !question.value) return onShowIdeas();
    const input = { sculptureId: sculpture.id, text: question.value.trim() };
    const isSent = await session.decide((seat, now) =>
      namingFields({ text: say().question }, seat.askQuestion({ ...now, ...input })),
    );
    if (isSent) question.value = "";
  }

  return (
    <Form class="inline" onSubmit={ask}>
      {isChosen ? (
        <button type="button" class="chosen-idea" aria-haspopup="dialog" onClick={onShowIdeas}>
          {question.value ? (
            <span lang={session.game.settings.language} translate={false}>
              {question.value}
            </span>
          ) : (
            texts().table.ideas.choose
          )}
        </button>
      ) : (
        <Field label={say().question} text={question} required isCompact />
      )}
      <Submit verb={say().ask} sculpture={sculpture} />
    </Form>
  );
}

export function GuessForm({ sculpture }: FormProps): JSX.Element {
  const session = useSession();
  const guess = draftOf(session, "guess", sculpture.id);

  async function makeGuess(): Promise<void> {
    const input = { sculptureId: sculpture.id, word: guess.value.trim() };
    const isSent = await session.decide((seat, now) =>
      namingFields({ word: say().guess }, seat.makeGuess({ ...now, ...input })),
    );
    if (isSent) guess.value = "";
  }

  return (
    <Form class="inline guess-form" onSubmit={makeGuess}>
      <Field label={say().guess} text={guess} required isCompact />
      <Submit verb={say().makeGuess} sculpture={sculpture} />
    </Form>
  );
}

export function LetterForm({ sculpture }: FormProps): JSX.Element {
  const session = useSession();
  const position = session.notes.draft(`position ${sculpture.id}`);
  const from = session.notes.draft(`from ${sculpture.id}`);
  const countFrom = from.value === "end" ? "end" : "start";

  async function takeLetter(): Promise<void> {
    const input = { sculptureId: sculpture.id, position: Number(position.value || 1) };
    if (await session.decide((seat, now) => seat.askLetter({ ...now, ...input, countFrom }))) {
      position.value = "";
      from.value = "";
    }
  }

  return (
    <Form class="inline letter-form" onSubmit={takeLetter}>
      <label>
        {sculpture.letterSource === "spelling" ? say().spelled : say().position}
        <input
          type="number"
          min="1"
          placeholder="1"
          value={position.value}
          onInput={({ currentTarget }) => {
            position.value = currentTarget.value;
          }}
        />
      </label>
      <select
        aria-label={say().from}
        value={countFrom}
        onChange={({ currentTarget }) => {
          from.value = currentTarget.value;
        }}
      >
        <option value="start">{say().start}</option>
        <option value="end">{say().end}</option>
      </select>
      <Submit verb={say().take} sculpture={sculpture} />
    </Form>
  );
}
