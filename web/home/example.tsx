import type { JSX } from "preact";
import { texts } from "../shared/language";

const say = () => texts().home.example;

/** One riddle, from the clay to the points. */
export function Example(): JSX.Element {
  return (
    <figure class="example card">
      <img src="/shapes/dome-on-stalk.png" alt={say().clay} width="256" height="256" />
      <ol class="plain">
        {say().talk.map(([asked, answer]) => (
          <li key={asked}>
            {asked} <strong>{answer}</strong>
          </li>
        ))}
      </ol>
    </figure>
  );
}
