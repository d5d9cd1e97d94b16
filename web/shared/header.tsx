import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog";
import { HowToPlay } from "./how-to-play";
import { bilingual, language } from "./language";

const say = bilingual(
  { title: "Barbarossa", how: "How to play" },
  { title: "紅鬍子", how: "玩法" },
);

export function Header(): JSX.Element {
  const [isHelping, setHelping] = useState(false);
  const other = language.value === "en" ? "zh-TW" : "en";
  return (
    <header class="masthead">
      <h1>
        <a href="/">
          <img src="/icon.svg" alt="" width="32" height="32" />
          {say().title}
        </a>
      </h1>
      <button type="button" class="quiet" onClick={() => setHelping(true)}>
        {say().how}
      </button>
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
      {isHelping && (
        <Dialog title={say().how} onClose={() => setHelping(false)}>
          <HowToPlay />
        </Dialog>
      )}
    </header>
  );
}
