/** Which language this browser wants, and the fetching of that one catalogue. */

import { computed, type ReadonlySignal } from "@preact/signals";
import { LANGUAGES, type Language } from "../../src/languages/generated/list";
import { PAGES } from "../../src/languages/generated/pages";
import { kept } from "../session/storage";
import { language, showIn, texts } from "./language";
import { showProblem } from "./notice";
import { PlainError } from "./problems";

const TAGS = LANGUAGES.map((one) => one.language);

const withoutRegion = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];

function closestTo(wanted: string): Language | undefined {
  return (
    TAGS.find((tag) => tag === wanted) ??
    TAGS.find((tag) => withoutRegion(tag) === withoutRegion(wanted))
  );
}

const browsers = navigator.languages.map(closestTo).find(Boolean) ?? "en";

/** Storage may hold anything, such as a language that this server doesn't have. */
const stored = kept<unknown>("language", browsers);

export const wantedLanguage: ReadonlySignal<Language> = computed(
  () => TAGS.find((tag) => tag === stored.value) ?? browsers,
);

export function chooseLanguage(tag: string): void {
  stored.value = tag;
}

async function switchTo(tag: Language): Promise<void> {
  const page = await PAGES[tag]().catch(() => null);
  // A later choice may have overtaken this one.
  if (tag !== wantedLanguage.peek()) return;
  if (page) showIn(tag, page.default);
  else showProblem(new PlainError(texts().shared.header.noLanguage));
}

/** Resolves once there are texts to show, in English if no others came. The page then follows the choice. */
export async function loadLanguage(): Promise<void> {
  const first = wantedLanguage.peek();
  try {
    showIn(first, (await PAGES[first]()).default);
  } catch {
    showIn("en", (await PAGES.en()).default);
  }
  wantedLanguage.subscribe((tag) => {
    if (tag !== language.peek()) void switchTo(tag);
  });
}
