import type { Game } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { Clock } from "../shared/clock";
import { Filled } from "../shared/filled";
import { texts } from "../shared/language";

const say = () => texts().lobby.start;

/** R1 */
const FEWEST_PLAYERS = 3;

function whatIsAwaited({ players, heldSeats, isMatched, you }: Game): string {
  if (heldSeats.length > 0) return say().needHeld;
  const isEnough = players.length >= FEWEST_PLAYERS && !isMatched && !you?.isHost;
  return isEnough ? say().needHost : say().needMore;
}

/** The way to start, or what the start waits for. */
export function Start(): JSX.Element {
  const session = useSession();
  const { game } = session;
  const canStart = session.can("startGame");
  return (
    <>
      {game.waiting?.deadline ? (
        <p class="waiting">
          <Filled text={say().startsIn}>
            <Clock />
          </Filled>
          {game.settings.fillWithBots && <span class="hint">{say().bots}</span>}
        </p>
      ) : (
        !canStart && <p class="waiting">{whatIsAwaited(game)}</p>
      )}
      {game.isMatched && <p class="hint">{say().matched}</p>}
      {canStart && (
        <button
          type="button"
          class="primary"
          onClick={() => session.decide((seat) => seat.startGame())}
        >
          {game.heldSeats.length > 0 ? say().startWithout : say().start}
        </button>
      )}
    </>
  );
}
