import type { Settings } from "barbarossa";
import type { JSX } from "preact";
import { DAY, HOUR, type PaceId, paceOf } from "../session/pace";
import { useSession } from "../session/session";
import { bilingual } from "../shared/language";

const say = bilingual(
  {
    title: "Pace",
    names: { live: "Live", relaxed: "Relaxed", correspondence: "By correspondence" },
    about: {
      live: "Everyone is here now, and clocks keep the game moving.",
      relaxed: "Take as long as you like over each decision.",
      correspondence: "Play over days. The home page shows when it’s your go.",
    },
  },
  {
    title: "節奏",
    names: { live: "即時", relaxed: "悠閒", correspondence: "通信對局" },
    about: {
      live: "大家同時在線，用計時讓遊戲保持流暢。",
      relaxed: "每個決定都不限時，慢慢想。",
      correspondence: "分好幾天慢慢玩，首頁會顯示是否輪到你。",
    },
  },
);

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
