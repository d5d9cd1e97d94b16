import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chatTitle, isTypingMessage, Unread } from "../game/chat";
import { texts } from "../shared/language";

const say = () => texts().table.tabs;

const PANELS = ["spotlight", "ring", "scores", "story", "chat"] as const;

/** A small screen shows one of these at a time, and a large one all. */
type Panel = (typeof PANELS)[number];

type DecisionId = string | false | undefined;

/**
 * The panel that the player chose, until a new decision of theirs brings up the one that suits it.
 * A message that is being typed keeps the chat up.
 */
export function usePanel(decisionId: DecisionId, suited: Panel): [Panel, (panel: Panel) => void] {
  const needed = isTypingMessage() ? "chat" : suited;
  const [chosen, setChosen] = useState<{ panel: Panel; during?: DecisionId }>({ panel: needed });
  const choose = (panel: Panel): void => setChosen({ panel, during: decisionId });
  const isUnseen = decisionId && decisionId !== chosen.during;
  if (isUnseen) choose(needed);
  return [isUnseen ? needed : chosen.panel, choose];
}

interface TabsProps {
  readonly panel: Panel;
  readonly onChoose: (panel: Panel) => void;
}

export function Tabs({ panel, onChoose }: TabsProps): JSX.Element {
  return (
    <nav class="panel-tabs" aria-label={say().title}>
      {PANELS.map((one) => (
        <button key={one} type="button" aria-pressed={one === panel} onClick={() => onChoose(one)}>
          {one === "chat" ? chatTitle() : say()[one]}
          {one === "chat" && <Unread />}
        </button>
      ))}
    </nav>
  );
}
