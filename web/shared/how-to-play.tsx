import type { JSX } from "preact";
import { Dialog } from "./dialog";
import { Icon } from "./icons";
import { texts } from "./language";

const say = () => texts().shared.howToPlay;

const TOPICS = ["question", "dwarf", "gem", "dragon", "lightning", "arrow"] as const;

export function HowToPlay(): JSX.Element {
  return (
    <Dialog title={say().title}>
      <p>{say().intro}</p>
      <ul class="how-to-play plain stack">
        {TOPICS.map((topic) => (
          <li key={topic}>
            <Icon name={topic} />
            {say()[topic]}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
