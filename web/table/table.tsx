import "./table.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSession } from "../session/session";
import { useSingleTaps } from "../shared/hooks";
import { Gallery } from "./gallery";
import { LightningBar } from "./lightning-bar";
import { subjectOf } from "./narration";
import { Prompt } from "./prompt";
import { Ring } from "./ring";
import { Scores } from "./scores";
import { Spotlight } from "./spotlight";
import { Story } from "./story";

export function Table(): JSX.Element {
  const session = useSession();
  const { game } = session;
  const [pickedId, pick] = useState<string>();

  // The spotlight follows the talk, and on your go it starts on something that you can act on.
  useLayoutEffect(() => {
    const targets = (session.can("makeGuess") ?? session.can("askLetter"))?.sculptureIds;
    const needsTarget = targets && !targets.some((id) => id === pickedId);
    pick(subjectOf(game) ?? (needsTarget ? targets[0] : pickedId));
  }, [game.waiting?.id]);

  const picked = game.sculptures.find(({ id }) => id === pickedId) ?? game.sculptures[0];
  return (
    <div class={session.me ? "table" : "table watching"} onClickCapture={useSingleTaps()}>
      <Prompt />
      {session.me && <LightningBar />}
      <div class="board stack">
        <Ring />
        <Scores />
      </div>
      <Gallery pickedId={picked?.id} onPick={pick} />
      {picked && <Spotlight sculpture={picked} />}
      <Story />
    </div>
  );
}
