import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Chat, chatTitle } from "../game/chat";
import { useSession } from "../session/session";
import { useIsNew, useSingleTaps } from "../shared/hooks";
import { Decision } from "./decision";
import { Gallery } from "./gallery";
import { LastQuestion } from "./last-question";
import { LightningBar } from "./lightning-bar";
import { usePick } from "./pick";
import { Prompt } from "./prompt";
import { Ring } from "./ring";
import { Scores } from "./scores";
import { Spotlight } from "./spotlight";
import { Story } from "./story";
import { Tabs, usePanel } from "./tabs";
import { targetOf } from "./target";
import { storyOf } from "./terms";
// Last, since they overrule the styles of the parts.
import "./table.css";
import "./layouts.css";

export function Table(): JSX.Element {
  const session = useSession();
  const { game, isMyGo } = session;
  const story = useComputed(() => storyOf(session.events)).value;
  const [shown, pick] = usePick();
  const target = targetOf(session);
  const decisionId = isMyGo && game.waiting?.id;
  const isArriving = useIsNew(decisionId);
  const [panel, choose] = usePanel(decisionId, session.can("rollDie") ? "ring" : "spotlight");

  function look(sculptureId: string): void {
    pick(sculptureId);
    choose("spotlight");
  }

  return (
    <div
      class={`table ${session.me ? "" : "watching"} ${isArriving ? "arriving" : ""}`}
      data-panel={panel}
      onClickCapture={useSingleTaps()}
    >
      <Prompt news={story.at(-1)?.text} onLook={look} />
      <Gallery pickedId={shown?.id} targetId={target.sculptureId} onPick={look} />
      <Tabs panel={panel} onChoose={choose} />
      <Ring />
      <Scores />
      {shown && (
        <div class="close-up">
          <Spotlight sculpture={shown} />
          {isMyGo ? (
            <Decision shownId={shown.id} target={target} onShowRing={() => choose("ring")} />
          ) : (
            <LastQuestion />
          )}
        </div>
      )}
      <LightningBar />
      <Story lines={story} />
      <section class="talk card">
        <h2>{chatTitle()}</h2>
        <Chat />
      </section>
    </div>
  );
}
