import "./studio.css";
import type { Player, Sculpture } from "barbarossa";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useSession } from "../session/session";
import { ClockSwitch } from "../shared/clock";
import { useIsNew, useTask } from "../shared/hooks";
import { texts } from "../shared/language";
import { Roster } from "../shared/roster";
import { ClockBar } from "./clock-bar";
import { openDrafts } from "./draft";
import { shelved } from "./keeping";
import { beginRework } from "./reworking";
import { Shelf } from "./shelf";
import { Workbench } from "./workbench";

const say = () => texts().studio.studio;

interface StageProps {
  readonly heading: string;
  readonly owed?: number;
  readonly isRework?: boolean;
  readonly children: ComponentChildren;
}

/** A new stage starts at the top, and ignores taps at first: they were meant for the last one. */
function Stage({ heading, owed, isRework, children }: StageProps): JSX.Element {
  const step = `${owed} owed, ${isRework}`;
  const isNew = useIsNew(step);
  useLayoutEffect(() => void scrollTo(0, 0), [step]);
  return (
    <div class={isNew ? "studio stack settling" : "studio stack"}>
      <ClockBar heading={heading} owed={owed} />
      {children}
      <section class="card stack">
        <header class="row spread">
          <h2>{say().players}</h2>
          <ClockSwitch />
        </header>
        <Roster />
      </section>
    </div>
  );
}

function Sculptor({ me }: { me: Player }): JSX.Element {
  const session = useSession();
  const { id, sculptures, board } = session.game;
  const { next, rework } = useMemo(() => openDrafts(id, me.id), [id, me.id]);
  const [, run] = useTask();
  const own = shelved(sculptures, me.id, next);
  const owed = board.sculpturesEach - own.length;
  const onRework = (sculpture: Sculpture): unknown => run(() => beginRework(rework, sculpture));

  if (rework.origin.value) {
    return (
      <Stage heading={say().reworking} owed={owed} isRework>
        <Workbench key="rework" draft={rework} color={me.color} />
      </Stage>
    );
  }
  if (owed === 0) {
    return (
      <Stage heading={say().made} owed={0}>
        <section class="card stack">
          <Shelf sculptures={own} onRework={onRework} />
          <button
            type="button"
            class="primary"
            onClick={() => session.decide((seat) => seat.finishSculpting())}
          >
            {say().ready}
          </button>
          <p class="hint">{say().first}</p>
        </section>
      </Stage>
    );
  }
  return (
    <Stage heading={say().making(own.length + 1, board.sculpturesEach)} owed={owed}>
      <Workbench key={owed} draft={next} color={me.color} />
      {own.length > 0 && (
        <section class="card stack">
          <h2>{say().yours}</h2>
          <Shelf sculptures={own} onRework={onRework} />
        </section>
      )}
    </Stage>
  );
}

export function Studio(): JSX.Element {
  const { me, game } = useSession();
  if (me && !me.ready) return <Sculptor key={me.id} me={me} />;
  return (
    <Stage heading={say().waiting}>
      {game.sculptures.length > 0 && (
        <section class="card">
          <Shelf sculptures={game.sculptures} />
        </section>
      )}
    </Stage>
  );
}
