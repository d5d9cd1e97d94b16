import { effect, type Signal } from "@preact/signals";
import { kept } from "../session/storage";

export type Language = "en" | "zh-TW";

export const language: Signal<Language> = kept(
  "language",
  navigator.language.startsWith("zh") ? "zh-TW" : "en",
);

effect(() => {
  document.documentElement.lang = language.value;
});

/** A screen's texts in both languages. The compiler sees to it that neither lacks one. */
export function bilingual<Texts>(en: Texts, zh: NoInfer<Texts>): () => Texts {
  return () => (language.value === "en" ? en : zh);
}
