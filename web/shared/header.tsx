import type { JSX } from "preact";
import { HowToPlay } from "./how-to-play";
import { bilingual, language } from "./language";

const say = bilingual({ title: "Barbarossa" }, { title: "紅鬍子" });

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
      <HowToPlay />
      <button
        type="button"
        class="quiet"
        lang={other}
        onClick={() => {
          language.value = other;
        }}
      >
        {other === "en" ? "English" : "中文"}
      </button>
    </header>
  );
}
