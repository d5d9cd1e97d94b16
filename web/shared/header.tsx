import type { JSX } from "preact";
import { HowToPlay } from "./how-to-play";
import { texts } from "./language";
import { LanguageChooser } from "./language-chooser";
import { createSlot, type Slot } from "./slot";

const say = () => texts().shared.header;

/** For the buttons of a game, which are there in every phase. */
export const HeaderSlot: Slot = createSlot();

export function Header(): JSX.Element {
  return (
    <header class="masthead">
      <h1>
        <a href="/">
          <img src="/icon.svg" alt="" width="32" height="32" />
          {say().title}
        </a>
      </h1>
      <HeaderSlot.Outlet class="game-tools" />
      <HowToPlay />
      <LanguageChooser />
    </header>
  );
}
