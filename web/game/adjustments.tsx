import type { JSX } from "preact";
import { windowSecondsOf } from "../lobby/pace";
import { inWords, ruleTexts } from "../lobby/rule-texts";
import { DAY, HOUR } from "../session/pace";
import { useSession } from "../session/session";
import { useChoice } from "../shared/hooks";
import { texts } from "../shared/language";

const say = () => texts().game.adjustments;

const CHOICES = {
  sculptSeconds: [900, 1800, HOUR, 2 * HOUR, DAY, 3 * DAY, 7 * DAY, 0],
  decisionSeconds: [30, 60, 120, 300, 900, HOUR, DAY, 3 * DAY, 0],
  lightningWindowSeconds: [3, 5, 10, 30, 60, 600, HOUR, 8 * HOUR, DAY],
};

type Duration = keyof typeof CHOICES;

/** A clock of 0 is off, and so the longest of all. A window of 0 is the shortest. */
function lengthOf(name: Duration, seconds: number): number {
  return seconds === 0 && name !== "lightningWindowSeconds" ? Number.MAX_VALUE : seconds;
}

function DurationChoice({ name, current }: { name: Duration; current: number }): JSX.Element {
  const session = useSession();
  const [shown, choose] = useChoice(current, (seconds) =>
    session.act((seat) => seat.adjustSettings({ [name]: seconds })),
  );
  const compare = (one: number, other: number): number =>
    lengthOf(name, one) - lengthOf(name, other);
  const offered = [...new Set([current, ...CHOICES[name]])]
    .filter((seconds) => name === "decisionSeconds" || compare(seconds, current) >= 0)
    .sort(compare);
  return (
    <label>
      {ruleTexts()[name].label}
      <select value={shown} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
        {offered.map((seconds) => (
          <option key={seconds} value={seconds}>
            {inWords(name, seconds)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The settings that a host may change after the lobby. */
export function Adjustments(): JSX.Element | null {
  const session = useSession();
  const { settings, phase } = session.game;
  const [hasChat, chooseChat] = useChoice(settings.chat, (chat) =>
    session.act((seat) => seat.adjustSettings({ chat })),
  );
  if (!session.can("adjustSettings")) return null;
  return (
    <>
      {phase === "sculpting" && (
        <DurationChoice name="sculptSeconds" current={settings.sculptSeconds} />
      )}
      <DurationChoice name="decisionSeconds" current={settings.decisionSeconds} />
      <DurationChoice name="lightningWindowSeconds" current={windowSecondsOf(settings)} />
      <p class="hint">{say().when}</p>
      <label class="check">
        <input
          type="checkbox"
          checked={hasChat}
          onChange={({ currentTarget }) => chooseChat(currentTarget.checked)}
        />
        {ruleTexts().chat.label}
      </label>
    </>
  );
}
