import type { JSX } from "preact";
import { bilingual } from "../shared/language";

const say = bilingual(
  {
    clay: "A clay dome on a stalk",
    talk: [
      ["Can you eat it?", "No."],
      ["Is it for rainy days?", "Yes."],
      ["An umbrella!", "+5"],
    ],
  },
  {
    clay: "一根柄撐著圓頂的黏土",
    talk: [
      ["可以吃嗎？", "不是。"],
      ["下雨天用的嗎？", "是。"],
      ["雨傘！", "+5"],
    ],
  },
);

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
