import type { Input, Settings } from "barbarossa";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { DAY, HOUR } from "../session/pace";
import { useSession } from "../session/session";
import { namingFields } from "../shared/field-problem";
import { useChoice } from "../shared/hooks";
import { texts } from "../shared/language";
import { Pace, windowSecondsOf } from "./pace";
import { inWords, type RuleName, ruleTexts } from "./rule-texts";

const say = () => texts().lobby.houseRules;

const CHOICES: { [Name in RuleName]: Settings[Name][] } = {
  maxPlayers: [3, 4, 5, 6],
  goal: [10, 15, 20, 26, 35],
  sculptSeconds: [300, 600, 1800, DAY, 2 * DAY, 0],
  decisionSeconds: [30, 60, 120, 300, DAY, 0],
  lightningWindowSeconds: [1, 2, 3, 5, 10, 15, 30, HOUR, 8 * HOUR],
  windowAfterLetter: [true, false],
  lightningLock: ["whole_question", "second_round"],
  judging: ["sculptor", "automatic"],
  exactAccents: [false, true],
  unsolvedPenalty: [false, true],
  chat: [true, false],
  seatRecovery: [true, false],
  startSeconds: [0, 30, 120, 600],
  fillWithBots: [false, true],
};

const FIRST: RuleName[] = ["sculptSeconds", "decisionSeconds", "maxPlayers", "goal"];
const LOBBY_ONLY: RuleName[] = ["maxPlayers", "startSeconds", "fillWithBots"];
const MORE = (Object.keys(CHOICES) as RuleName[]).filter((name) => !FIRST.includes(name));

export function settingOf(settings: Settings, name: RuleName): Settings[RuleName] {
  return name === "lightningWindowSeconds" ? windowSecondsOf(settings) : settings[name];
}

function Rule({ name }: { name: RuleName }): JSX.Element {
  const session = useSession();
  const aboutId = useId();
  const { label, about } = ruleTexts()[name];
  const current = settingOf(session.game.settings, name);
  // Another client may have set a value that isn't on our list.
  const choices = [...new Set([...CHOICES[name], current])];

  const [shown, choose] = useChoice(String(current), (text) => {
    const patch: Input<"updateSettings"> = { [name]: choices.find((one) => String(one) === text) };
    return session.act((seat) => namingFields({ [name]: label }, seat.updateSettings(patch)));
  });

  return (
    <div class="rule">
      {session.can("updateSettings") ? (
        <label>
          {label}
          <select
            value={shown}
            aria-describedby={aboutId}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {choices.map((value) => (
              <option key={String(value)} value={String(value)}>
                {inWords(name, value)}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <p>
          {label} <strong>{inWords(name, current)}</strong>
        </p>
      )}
      <p class="hint" id={aboutId}>
        {about}
      </p>
    </div>
  );
}

/** For the menu, once the lobby is gone. */
export function RulesInForce(): JSX.Element | null {
  const { settings, phase } = useSession().game;
  if (phase === "lobby") return null;
  return (
    <details>
      <summary>{say().title}</summary>
      <div class="stack">
        <Pace />
        {[...FIRST, ...MORE].map(
          (name) => !LOBBY_ONLY.includes(name) && <Rule key={name} name={name} />,
        )}
        {settings.diceSeed !== null && <p class="hint">{say().seeded}</p>}
      </div>
    </details>
  );
}

export function HouseRules(): JSX.Element {
  const { settings } = useSession().game;
  const more = MORE.filter((name) => name !== "fillWithBots" || settings.startSeconds > 0);
  return (
    <section class="card stack">
      <h2>{say().title}</h2>
      <Pace />
      {FIRST.map((name) => (
        <Rule key={name} name={name} />
      ))}
      <details>
        <summary>{say().more}</summary>
        <div class="stack">
          {more.map((name) => (
            <Rule key={name} name={name} />
          ))}
        </div>
      </details>
      {settings.diceSeed !== null && <p class="hint">{say().seeded}</p>}
    </section>
  );
}
