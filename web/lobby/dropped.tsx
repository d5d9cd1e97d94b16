import type { JSX } from "preact";
import { findMatch } from "../session/joining";
import { goTo } from "../session/place";
import { ownName } from "../session/seats";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { texts } from "../shared/language";

const say = () => texts().lobby.dropped;

/** For someone who lost their seat in a matched lobby by being away. */
export function Dropped(): JSX.Element {
  const { game, events, notes } = useSession();
  const [isBusy, run] = useTask();

  async function matchAgain(): Promise<void> {
    const left = events.filter((event) => event.type === "player_left");
    const name = left.find(({ playerId }) => playerId === notes.value.playerId)?.name;
    const input = { name: ownName.value.trim() || name || "", language: game.settings.language };
    goTo((await findMatch(input)).gameId);
  }

  return (
    <section class="card stack narrow" aria-busy={isBusy}>
      <p role="status">{say().why}</p>
      <button type="button" class="primary" onClick={() => run(matchAgain)}>
        {say().again}
      </button>
    </section>
  );
}
