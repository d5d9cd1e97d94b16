import "./home.css";
import type { JSX } from "preact";
import { findMatch } from "../session/joining";
import { goTo } from "../session/place";
import { createSecret, ownName, practiceGameId } from "../session/seats";
import { Field } from "../shared/field";
import { namingFields } from "../shared/field-problem";
import { Form } from "../shared/form";
import { useTask } from "../shared/hooks";
import { language, texts } from "../shared/language";
import { Example } from "./example";
import { FindForm } from "./find-form";
import { createGame, createPractice, needsSecret, noticingSecret } from "./new-game";
import { OpenTables } from "./open-tables";
import { OwnGames } from "./own-games";

const say = () => texts().home.home;

type Seating = (name: string) => Promise<{ gameId: string }>;

const practise: Seating = async (name) => {
  const seat = await createPractice(name || say().newcomer);
  practiceGameId.value = seat.gameId;
  return seat;
};
const make: Seating = (name) => createGame({ name });
const host: Seating = () => createGame({});
const match: Seating = (name) => findMatch({ name, language: language.value });

export function Home(): JSX.Element {
  const [isBusy, run] = useTask();
  const enter = (seating: Seating): Promise<void> =>
    run(async () => {
      const request = noticingSecret(seating(ownName.value.trim()));
      goTo((await namingFields({ name: say().name }, request)).gameId);
    });
  return (
    <div class="home stack" aria-busy={isBusy}>
      <section class="hero stack">
        <Example />
        <h2>{say().tagline}</h2>
        <p>{say().pitch}</p>
        <button type="button" class="primary" onClick={() => enter(practise)}>
          {say().practise}
        </button>
      </section>
      <OwnGames />
      <div class="columns">
        <Form class="card stack" onSubmit={() => enter(make)}>
          <h2>{say().people}</h2>
          <p>{say().count}</p>
          <Field label={say().name} text={ownName} required />
          {needsSecret.value && <Field label={say().secret} text={createSecret} />}
          <div class="choices">
            <button type="submit" class="primary">
              {say().make}
            </button>
            <button
              type="button"
              class="primary"
              onClick={(event) => event.currentTarget.form?.reportValidity() && enter(match)}
            >
              {say().match}
            </button>
          </div>
          <p class="hint">{say().which}</p>
          <button type="button" class="quiet" onClick={() => enter(host)}>
            {say().host}
          </button>
        </Form>
        <div class="stack">
          <FindForm />
          <OpenTables />
        </div>
      </div>
      <footer class="hint">
        {say().credit} <a href="/docs">{say().api}</a>
      </footer>
    </div>
  );
}
