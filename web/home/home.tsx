import "./home.css";
import type { JSX } from "preact";
import { findMatch } from "../session/joining";
import { goTo } from "../session/place";
import { createSecret, ownName, practiceGameId } from "../session/seats";
import { Field } from "../shared/field";
import { namingFields } from "../shared/field-problem";
import { Form } from "../shared/form";
import { useTask } from "../shared/hooks";
import { bilingual, language } from "../shared/language";
import { Example } from "./example";
import { FindForm } from "./find-form";
import { createGame, createPractice, needsSecret, noticingSecret } from "./new-game";
import { OpenTables } from "./open-tables";
import { OwnGames } from "./own-games";

const say = bilingual(
  {
    tagline: "Sculpt a riddle. Solve theirs first.",
    pitch: "Sculpt secret words in clay, then guess the others’ with yes-or-no questions.",
    practise: "Practise with bots",
    newcomer: "Sculptor",
    people: "Play with people",
    count: "It takes 3 to 6 players. If you are fewer, add bots.",
    name: "Your name",
    secret: "Server password",
    make: "Make a game",
    match: "Quick match",
    which:
      "Make a game to invite friends. Quick match seats you with whoever is around, and bots fill the gaps.",
    host: "Host without playing",
    credit: "An unofficial version of Klaus Teuber’s game.",
    api: "Write your own client",
  },
  {
    tagline: "捏出謎題，搶先猜中！",
    pitch: "用黏土捏出謎底，再靠是非題猜出別人的作品。",
    practise: "和電腦練習",
    newcomer: "雕塑家",
    people: "和真人一起玩",
    count: "需要 3 到 6 位玩家，人數不夠可以加入電腦。",
    name: "你的名字",
    secret: "伺服器密碼",
    make: "開新遊戲",
    match: "快速配對",
    which: "想邀請朋友就開新遊戲。快速配對會讓你和線上的人同桌，人數不足時由電腦補上。",
    host: "只主持，不參加",
    credit: "Klaus Teuber 桌遊的非官方版本。",
    api: "寫你自己的用戶端",
  },
);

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
