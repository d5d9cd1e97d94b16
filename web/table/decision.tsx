import "./decision.css";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { useDecisionFocus } from "./focus";
import { Inquiry } from "./inquiry";
import { Reply } from "./reply";
import type { Target } from "./target";

const say = () => texts().table.decision;

interface DecisionProps {
  readonly shownId: string;
  readonly target: Target;
  readonly onShowRing: () => void;
}

/** The controls for the player's go. It has a place of its own, where nothing else can be tapped. */
export function Decision({ shownId, target, onShowRing }: DecisionProps): JSX.Element {
  const session = useSession();
  const isMove = session.can("rollDie") !== undefined;
  const section = useDecisionFocus(
    !isMove && `${session.game.waiting?.id} ${target.sculptureId} ${target.act}`,
  );
  if (isMove) {
    return (
      <button type="button" class="to-ring primary" onClick={onShowRing}>
        {say().move}
      </button>
    );
  }
  return (
    <section
      ref={section}
      tabIndex={-1}
      class="decision card"
      aria-label={say().title}
      aria-busy={session.isDeciding}
    >
      <Reply />
      <Inquiry shownId={shownId} target={target} />
    </section>
  );
}
