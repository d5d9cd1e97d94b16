import type { GameClient, GameUpdate } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { useChoice } from "../shared/hooks";
import { texts } from "../shared/language";

const say = () => texts().lobby.admission;

interface SwitchProps {
  readonly label: string;
  readonly about: string;
  readonly isOn: boolean;
  readonly turn: (seat: GameClient, isOn: boolean) => Promise<GameUpdate>;
}

function Switch({ label, about, isOn, turn }: SwitchProps): JSX.Element {
  const session = useSession();
  const [isShownOn, choose] = useChoice(isOn, (wish) => session.act((seat) => turn(seat, wish)));
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isShownOn}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
      <span>
        {label} <span class="hint">{about}</span>
      </span>
    </label>
  );
}

/** The host's say over who may join. */
export function Admission(): JSX.Element | null {
  const session = useSession();
  const { settings, needsJoinCode, you } = session.game;
  if (needsJoinCode && !you) return <p class="hint">{say().needsCode}</p>;
  if (!session.can("updateSettings")) {
    return settings.listed && !needsJoinCode ? <p class="hint">{say().isListed}</p> : null;
  }
  return (
    <>
      <Switch
        label={say().list}
        about={needsJoinCode ? say().hidden : say().listed}
        isOn={settings.listed}
        turn={(seat, listed) => seat.updateSettings({ listed })}
      />
      <Switch
        label={say().code}
        about={say().coded}
        isOn={needsJoinCode}
        turn={(seat, isOn) => (isOn ? seat.setJoinCode() : seat.removeJoinCode())}
      />
      {needsJoinCode && session.can("setJoinCode") && (
        <button
          type="button"
          class="quiet"
          onClick={() => session.act((seat) => seat.setJoinCode())}
        >
          {say().redraw}
        </button>
      )}
    </>
  );
}
