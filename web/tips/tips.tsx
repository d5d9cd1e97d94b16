import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../session/session";
import { kept } from "../session/storage";
import { texts } from "../shared/language";
import { NoticeSlot, NoticeText } from "../shared/notice";
import { askedOf, shownBy, type Topic } from "./topics";

const explained = kept<Topic[]>("explained", []);

/** Bots move faster than anyone reads, so a tip about their move outlasts it by this long. */
const READING_MS = 8000;

/** Explains each part of the game once in this browser, when it first comes up. */
export function Tips(): JSX.Element {
  const { game, events } = useSession();
  const [shown, setShown] = useState<Topic>();
  const asked = askedOf(game);

  useEffect(() => {
    // The player's own decision comes first, and can't wait for another tip to be read.
    const due = [...(asked ? [asked] : []), ...(shown ? [] : shownBy(events))];
    const topic = due.find((one) => !explained.value.includes(one));
    if (!topic) return;
    explained.value = [...explained.value, topic];
    setShown(topic);
  }, [asked, events.length]);

  useEffect(() => {
    if (!shown || shown === asked) return;
    const timer = setTimeout(() => setShown(undefined), READING_MS);
    return () => clearTimeout(timer);
  }, [shown, shown === asked]);

  const isPlaying = game.phase === "playing";
  const isOutdated = game.phase === "finished" || (isPlaying && shown === "sculpt");
  const tip = (
    <div class="tip" role="status">
      {shown && !isOutdated && (
        <NoticeText text={texts().tips[shown]} onDismiss={() => setShown(undefined)} />
      )}
    </div>
  );
  // In the studio a notice would lie over the clay.
  return isPlaying ? <NoticeSlot.Fill>{tip}</NoticeSlot.Fill> : tip;
}
