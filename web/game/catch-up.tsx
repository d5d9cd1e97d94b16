import type { JSX } from "preact";
import { useSession } from "../session/session";
import { bilingual } from "../shared/language";
import { linesOf } from "../table/terms";
import { missedBy } from "./missed";

const say = bilingual(
  { back: "See what was decided while you were away", title: "What you missed", dismiss: "OK" },
  { back: "看看你不在時發生了什麼", title: "你錯過的事", dismiss: "知道了" },
);

/** Tells someone who comes back what they missed. It stays until they dismiss it. */
export function CatchUp(): JSX.Element {
  const session = useSession();
  const dismiss = (): void => session.notes.write({ caughtUpThrough: session.events.length });
  return (
    <div class="notice catch-up">
      <details>
        <summary>{say().back}</summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it */}
        <ol class="plain stack" tabIndex={0} aria-label={say().title}>
          {linesOf(missedBy(session)).map(({ at, text }) => (
            <li key={at}>{text}</li>
          ))}
        </ol>
      </details>
      <button type="button" class="small" onClick={dismiss}>
        {say().dismiss}
      </button>
    </div>
  );
}
