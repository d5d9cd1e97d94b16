import "./lightning-bar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyOnlyWatching } from "../game/announcements";
import { type Session, useSession } from "../session/session";
import { Icon } from "../shared/icons";
import { texts } from "../shared/language";
import { explain } from "../shared/problems";
import { useThrowing } from "./throwing";
import { Countdown, Throws } from "./throws";

const say = () => texts().table.lightningBar;

function Controls(): JSX.Element {
  const session = useSession();
  const { readiedCount, press } = useThrowing();
  const left = session.me?.lightningLeft ?? 0;
  // What a page shows in an outage may be long past.
  const canThrow = session.isConnected && session.can("throwLightning") !== undefined;
  const isLocked = session.game.you?.lightningBlockedBy === "lightning_locked";
  const [wish, setWish] = useState(1);
  const count = readiedCount || Math.min(wish, left);
  return (
    <div class="controls">
      <button
        type="button"
        disabled={!session.can("declineLightning")}
        onClick={() => session.decide((seat, now) => seat.declineLightning(now))}
      >
        {say().decline}
      </button>
      <select
        aria-label={say().count}
        value={count || 1}
        disabled={readiedCount > 0 || left < 2}
        onChange={(event) => setWish(Number(event.currentTarget.value))}
      >
        {Array.from({ length: left || 1 }, (_, at) => at + 1).map((n) => (
          <option key={n} value={n}>
            ×{n}
          </option>
        ))}
      </select>
      <button
        type="button"
        class={`throw ${canThrow ? "primary" : ""} ${readiedCount ? "readied" : ""}`}
        disabled={!canThrow && !isLocked}
        onClick={() => {
          press(count);
          setWish(1);
        }}
      >
        <Icon name="lightning" />{" "}
        {readiedCount ? say().cancel : isLocked ? say().ready : say().throw}
      </button>
    </div>
  );
}

function statusOf(session: Session): string {
  const { game, me, notes } = session;
  if (!me) return whyOnlyWatching(session) ?? say().idle;
  if (notes.value.readied) return say().readied;
  return explain(game.you?.lightningBlockedBy ?? "") ?? say().open(me.lightningLeft);
}

/** Its size and its buttons' places never change, so that a quick thumb finds them. */
export function LightningBar(): JSX.Element {
  const session = useSession();
  const { waiting, lightningQueue } = session.game;
  const closesAt = waiting?.kind === "lightning_window" && waiting.deadline;
  return (
    <section class="lightning-bar" aria-label={say().title}>
      {lightningQueue.length > 0 ? <Throws /> : <p>{statusOf(session)}</p>}
      {session.me && <Controls />}
      {closesAt && <Countdown key={closesAt} deadline={closesAt} />}
    </section>
  );
}
