import "./lobby.css";
import type { JSX } from "preact";
import { addBots } from "../session/bots";
import { place } from "../session/place";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { bilingual } from "../shared/language";
import { Roster } from "../shared/roster";
import { HouseRules } from "./house-rules";
import { Invitation } from "./invitation";
import { JoinForm } from "./join-form";

const say = bilingual(
  {
    players: "Players",
    start: "Start the game",
    addBot: "Add a bot",
    bots: "Bots play from this page, so keep it open.",
    needMore: "Waiting for more players…",
    needHost: "Waiting for the host to start…",
  },
  {
    players: "玩家",
    start: "開始遊戲",
    addBot: "加入電腦玩家",
    bots: "電腦玩家靠這個頁面運作，請不要關閉。",
    needMore: "等待更多玩家加入…",
    needHost: "等待房主開始遊戲…",
  },
);

export function Lobby(): JSX.Element {
  const session = useSession();
  const { id, players, settings, you } = session.game;
  const [, run] = useTask();
  const hasRoom = players.length < settings.maxPlayers;
  return (
    <div class="lobby columns">
      <div class="stack">
        {!you && hasRoom && !place.value.isWatching && <JoinForm />}
        <section class="card stack">
          <h2 aria-live="polite">
            {say().players} {players.length}/{settings.maxPlayers}
          </h2>
          <Roster />
          {session.can("startGame") ? (
            <button
              type="button"
              class="primary"
              onClick={() => session.decide((seat) => seat.startGame())}
            >
              {say().start}
            </button>
          ) : (
            <p class="waiting">{you?.isHost ? say().needMore : say().needHost}</p>
          )}
          {you?.isHost && hasRoom && (
            <>
              <button type="button" onClick={() => run(() => addBots(id, 1))}>
                {say().addBot}
              </button>
              <p class="hint">{say().bots}</p>
            </>
          )}
        </section>
      </div>
      <Invitation />
      <HouseRules />
    </div>
  );
}
