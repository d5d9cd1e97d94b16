import type { JSX } from "preact";
import { HowToPlay } from "./how-to-play";
import { language, texts } from "./language";
import { chosenLanguage } from "./language-choice";
import { createSlot, type Slot } from "./slot";

const say = () => texts().shared.header;

/** For the buttons of a game, which are there in every phase. */
export const HeaderSlot: Slot = createSlot();

export function Header(): JSX.Element {
  const other = language.value === "en" ? "zh-TW" : "en";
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
      <button
        type="button"
        class="quiet"
        lang={other}
        onClick={() => {
          chosenLanguage.value = other;
        }}
      >
        {other === "en" ? "English" : "中文"}
      </button>
    </header>
  );
}
