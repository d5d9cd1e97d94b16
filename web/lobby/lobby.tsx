import "./lobby.css";
import type { JSX } from "preact";
import { DeckSummary } from "../deck/summary";
import { place } from "../session/place";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { Roster } from "../shared/roster";
import { HeldSeats, TakeHeldSeat } from "./held-seats";
import { HouseRules } from "./house-rules";
import { Invitation } from "./invitation";
import { JoinForm } from "./join-form";
import { Start } from "./start";

const say = () => texts().lobby.lobby;

export function Lobby(): JSX.Element {
  const session = useSession();
  const { players, heldSeats, settings, you } = session.game;
  const hasRoom = players.length + heldSeats.length < settings.maxPlayers;
  const isNewcomer = !you && !place.value.isWatching;
  return (
    <div class="lobby columns">
      <div class="stack">
        {isNewcomer && heldSeats.length > 0 && <TakeHeldSeat />}
        {isNewcomer && hasRoom && <JoinForm />}
        {isNewcomer && players.length === settings.maxPlayers && <p class="card">{say().full}</p>}
        <section class="card stack">
          <h2 aria-live="polite">{say().players(players.length, settings.maxPlayers)}</h2>
          <Start />
          {session.can("addBots") && (
            <button type="button" onClick={() => session.act((seat) => seat.addBots())}>
              {say().addBot}
            </button>
          )}
          <Roster />
          <HeldSeats />
        </section>
      </div>
      <Invitation />
      <div class="stack">
        <DeckSummary />
        <HouseRules />
      </div>
    </div>
  );
}
