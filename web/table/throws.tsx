import type { GameEvent, LightningRoll } from "barbarossa";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useSession } from "../session/session";
import { Die } from "../shared/icons";
import { texts } from "../shared/language";
import { PlayerName } from "../shared/pawn";

const say = () => texts().table.throws;

/** A bar that shrinks until the close of the window. */
export function Countdown({ deadline }: { deadline: string }): JSX.Element {
  const session = useSession();
  const ms = useMemo(() => Math.max(0, Date.parse(deadline) - session.now()), [deadline]);
  return <div class="countdown" style={{ animationDuration: `${ms}ms` }} />;
}

/** What a player rolled for their latest throw. One that is still held has no roll yet. */
function diceOf(playerId: string, events: GameEvent[]): LightningRoll[] {
  const last = events.findLast(
    (event) =>
      event.type === "lightning_ordered" ||
      (event.type === "lightning_thrown" && event.playerId === playerId),
  );
  return last?.type === "lightning_ordered"
    ? last.rolls.filter((roll) => roll.playerId === playerId)
    : [];
}

/** The throwers in order, with the dice that put them so. */
export function Throws(): JSX.Element {
  const session = useSession();
  const { waiting, lightningQueue } = session.game;
  return (
    <ol class="throws plain" aria-label={say().thrown}>
      {lightningQueue.map(({ playerId, count }, at) => (
        <li key={`${playerId} ${at}`}>
          <PlayerName player={session.player(playerId)} />
          {count > 1 && <span>×{count}</span>}
          {waiting?.kind !== "lightning_window" &&
            diceOf(playerId, session.events).map(({ round, value }) => (
              <Die key={round} value={value} />
            ))}
        </li>
      ))}
    </ol>
  );
}
