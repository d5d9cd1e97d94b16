import "./story.css";
import type { JSX } from "preact";
import { texts } from "../shared/language";
import type { Line } from "./terms";

const say = () => texts().table.story;

export function Story({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <section class="story card">
      <h2>{say().title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it */}
      <ol class="plain" tabIndex={0} aria-label={say().title} reversed>
        {lines.toReversed().map(({ at, text }) => (
          <li key={at} translate={false}>
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}
