import type { JSX } from "preact";
import { LANGUAGES } from "../../src/languages/generated/list";
import { texts } from "./language";
import { chooseLanguage, wantedLanguage } from "./language-choice";

/** The browser's own list lies unseen over a globe, which needs no language to be understood. */
export function LanguageChooser(): JSX.Element {
  const wanted = wantedLanguage.value;
  return (
    <div class="language-chooser">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="9.5" />
        <ellipse cx="12" cy="12" rx="4" ry="9.5" />
        <path d="M3.5 8.5h17M3.5 15.5h17" />
      </svg>
      <span aria-hidden="true" translate={false}>
        {LANGUAGES.find(({ language }) => language === wanted)?.name}
      </span>
      <select
        aria-label={texts().shared.header.language}
        value={wanted}
        onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
      >
        {LANGUAGES.map(({ language, name }) => (
          <option key={language} value={language} lang={language} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
