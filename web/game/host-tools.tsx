import type { JSX } from "preact";
import { goTo } from "../session/place";
import { keepSeat } from "../session/seats";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { texts } from "../shared/language";
import { titleOf } from "../shared/names";
import { SculptureView } from "../shared/sculpture-view";
import { Adjustments } from "./adjustments";

const say = () => texts().game.hostTools;

/** The host's, and after the end also a sculptor's, for their own. */
export function Withdrawals(): JSX.Element | null {
  const session = useSession();
  const { game } = session;
  const offeredIds = session.can("withdrawMedia")?.sculptureIds;
  if (!offeredIds) return null;
  const withdraw = (sculptureId: string): unknown =>
    confirm(say().sureToWithdraw(titleOf(game, sculptureId))) &&
    session.act((seat) => seat.withdrawMedia({ sculptureId }));
  return (
    <details>
      <summary>{say().withdrawals}</summary>
      <div class="withdrawals">
        {game.sculptures
          .filter(({ id }) => offeredIds.includes(id))
          .map((sculpture) => (
            <button
              key={sculpture.id}
              type="button"
              aria-label={say().withdraw(titleOf(game, sculpture.id))}
              onClick={() => withdraw(sculpture.id)}
            >
              <SculptureView sculpture={sculpture} />
            </button>
          ))}
      </div>
    </details>
  );
}

export function HostTools(): JSX.Element | null {
  const session = useSession();
  const [, run] = useTask();
  if (!session.can("deleteGame")) return null;

  async function deleteGame(): Promise<void> {
    await session.seat.deleteGame();
    keepSeat({ gameId: session.game.id });
    goTo(null);
  }

  return (
    <details>
      <summary>{say().title}</summary>
      <div class="stack">
        <Adjustments />
        <div class="row">
          {session.can("endGame") && (
            <button
              type="button"
              onClick={() => confirm(say().sureToEnd) && session.act((seat) => seat.endGame())}
            >
              {say().end}
            </button>
          )}
          <button type="button" onClick={() => confirm(say().sureToDelete) && run(deleteGame)}>
            {say().delete}
          </button>
        </div>
      </div>
    </details>
  );
}
