import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TimeUnit } from "../../src/languages/intl";
import { useSession } from "../session/session";
import { intl, language, texts } from "./language";

const say = () => texts().shared.clock;

const short = (count: number, unit: TimeUnit): string => intl.value.duration(count, unit, "short");

/** The two largest units: nobody with days left counts seconds. */
function format(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${short(Math.floor(hours / 24), "day")} ${short(hours % 24, "hour")}`;
  if (hours > 0) return `${short(hours, "hour")} ${short(minutes % 60, "minute")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The time left for the decision that the table waits for. */
export function Clock(): JSX.Element | null {
  const session = useSession();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  const { waiting, clockRunning } = session.game;
  if (!waiting?.deadline) return clockRunning ? null : <span class="clock">{say().stopped}</span>;
  const seconds = Math.max(0, Math.ceil((Date.parse(waiting.deadline) - session.now()) / 1000));
  return (
    <span
      class={seconds <= 15 ? "clock urgent" : "clock"}
      role="timer"
      title={new Date(waiting.deadline).toLocaleString(language.value)}
      aria-label={`${say().left} ${format(seconds)}`}
    >
      {format(seconds)}
    </span>
  );
}

export function ClockSwitch(): JSX.Element | null {
  const session = useSession();
  const running = session.can("setClock")?.running;
  if (running === undefined) return null;
  return (
    <button
      type="button"
      class="quiet"
      onClick={() => session.act((seat) => seat.setClock({ running }))}
    >
      {running ? say().start : say().stop}
    </button>
  );
}
