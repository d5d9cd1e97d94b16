/** The language that the page is in. `language-choice.ts` decides it, and fetches its texts. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Page } from "../../src/languages/en/page";
import type { Language } from "../../src/languages/generated/list";
import { intlFor, type LanguageIntl } from "../../src/languages/intl";

const tag = signal<Language>("en");
const catalogue = signal<Page>();

export const language: ReadonlySignal<Language> = tag;

export const intl: ReadonlySignal<LanguageIntl> = computed(() => intlFor(tag.value));

export function texts(): Page {
  if (!catalogue.value) throw new Error("A text was needed before any language had loaded.");
  return catalogue.value;
}

export function showIn(next: Language, page: Page): void {
  document.documentElement.lang = next;
  batch(() => {
    tag.value = next;
    catalogue.value = page;
  });
}
