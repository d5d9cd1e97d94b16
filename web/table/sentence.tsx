import type { JSX } from "preact";
import { ISOLATED } from "../shared/names";

/** A sentence that a browser may translate, all but the players' own words in it. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <span key={text}>
      {text.split(ISOLATED).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <span key={at} translate={false}>
            {part}
          </span>
        ),
      )}
    </span>
  );
}
