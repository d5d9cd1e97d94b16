import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../session/session";
import { Clock } from "../shared/clock";
import { useAttention } from "../shared/hooks";
import { texts } from "../shared/language";

const say = () => texts().studio.clockBar;

const HURRY_MS = 90_000;

function useIsLate(deadline: string | null | undefined): boolean {
  const session = useSession();
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const look = (): void => setLate(!!deadline && Date.parse(deadline) - session.now() < HURRY_MS);
    look();
    const timer = setInterval(look, 1000);
    return () => clearInterval(timer);
  }, [deadline, session]);
  return isLate;
}

interface BarProps {
  readonly heading: string;
  /** How many sculptures this player still has to keep. Nothing, for one who only waits. */
  readonly owed?: number;
}

/** Stays at the top of the screen, with the time left and what will happen when it is up. */
export function ClockBar({ heading, owed }: BarProps): JSX.Element {
  const deadline = useSession().game.waiting?.deadline;
  const isUrgent = useIsLate(deadline) && !!owed;
  const calm = owed ? say().owing(owed) : owed === 0 ? say().enough : say().others;
  return (
    <header class={isUrgent ? "clock-bar urgent" : "clock-bar"}>
      <h2 ref={useAttention<HTMLHeadingElement>(heading)} tabIndex={-1}>
        {heading}
      </h2>
      <Clock />
      {deadline && !isUrgent && <p>{calm}</p>}
      {isUrgent && <p role="alert">{say().hurry(owed)}</p>}
    </header>
  );
}
