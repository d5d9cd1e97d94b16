import type { GameClient, GameUpdate } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { useChoice } from "../shared/hooks";
import { bilingual } from "../shared/language";

const say = bilingual(
  {
    list: "List this table",
    listed: "Strangers can find it on the home page, and join.",
    hidden: "A table with a join code is never listed.",
    code: "Ask for a join code",
    coded: "The game id then only lets people watch.",
    redraw: "Draw a new code",
    isListed: "This table is listed on the home page, so anyone may join.",
    needsCode: "Joining takes a code too. Any player can tell you it.",
  },
  {
    list: "公開這張牌桌",
    listed: "陌生人可以在首頁找到並加入。",
    hidden: "需要加入碼的牌桌不會公開。",
    code: "需要加入碼",
    coded: "只知道遊戲代碼的人就只能觀戰。",
    redraw: "換一組加入碼",
    isListed: "這張牌桌公開在首頁上，任何人都能加入。",
    needsCode: "加入還需要加入碼，可以問任何一位玩家。",
  },
);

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
