import type { Settings } from "barbarossa";
import type { JSX } from "preact";
import { DAY, HOUR, type PaceId, paceOf } from "../session/pace";
import { useSession } from "../session/session";
import { texts } from "../shared/language";

const say = () => texts().lobby.pace;

const PACES = {
  live: { sculptSeconds: 1800, decisionSeconds: 300, lightningWindowSeconds: 0 },
  relaxed: { sculptSeconds: 0, decisionSeconds: 0, lightningWindowSeconds: 15 },
  correspondence: {
    sculptSeconds: 2 * DAY,
    decisionSeconds: DAY,
    lightningWindowSeconds: 8 * HOUR,
  },
} satisfies Record<PaceId, Partial<Settings>>;

const PACE_IDS = Object.keys(PACES) as PaceId[];

/** The lightning window's length, whichever of its two settings gives it. */
export function windowSecondsOf(settings: Settings): number {
  return settings.lightningWindowSeconds || settings.lightningWindowMs / 1000;
}

export function paceName(settings: Settings): string {
  return say().names[paceOf(settings)];
}

export function Pace(): JSX.Element {
  const session = useSession();
  const current = paceOf(session.game.settings);
  return (
    <div class="rule">
      {session.can("updateSettings") ? (
        <fieldset class="row">
          <legend>{say().title}</legend>
          {PACE_IDS.map((id) => (
            <button
              key={id}
              type="button"
              class="small"
              aria-pressed={id === current}
              onClick={() => session.act((seat) => seat.updateSettings(PACES[id]))}
            >
              {say().names[id]}
            </button>
          ))}
        </fieldset>
      ) : (
        <p>
          {say().title} <strong>{say().names[current]}</strong>
        </p>
      )}
      <p class="hint">{say().about[current]}</p>
    </div>
  );
}
