import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../session/session";
import { bilingual } from "./language";

const say = bilingual(
  {
    left: "Time left",
    stopped: "Clocks stopped",
    stop: "Stop clocks",
    start: "Start clocks",
    days: (n: number) => `${n} d `,
  },
  {
    left: "剩餘時間",
    stopped: "計時已暫停",
    stop: "暫停計時",
    start: "繼續計時",
    days: (n: number) => `${n} 天 `,
  },
);

function format(seconds: number): string {
  const days = Math.floor(seconds / 86_400);
  const time = new Date(seconds * 1000).toISOString().slice(11, 19);
  return days > 0 ? say().days(days) + time : time.replace(/^00:0?/, "");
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
