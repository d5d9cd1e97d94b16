import { DECKS } from "../words/generated/decks";
import { LanguageTag } from "./text";

const LANGUAGES = DECKS.map(({ language }) => language).join(", ");

/** Any near tag is taken, and becomes the tag of the closest language. Each has a deck and a narration. */
const spokenLanguage = (thing: string): typeof LanguageTag =>
  LanguageTag.overwrite((tag) => closestTo(tag, DECKS)?.language ?? tag).refine(
    (tag) => DECKS.some(({ language }) => language === tag),
    `There is no ${thing} in that language. Choose from ${LANGUAGES}.`,
  );

export const TableLanguage = spokenLanguage("deck");
export const NarrationLanguage = spokenLanguage("narration");

/**
 * The closest of some things to a language tag: in the same language, and if there are several, in
 * the same script and region. So `en_GB.UTF-8` finds `en`, and `zh` finds `zh-TW`. Of a list of
 * tags, the first that fits wins.
 */
export function closestTo<Thing extends { language: string }>(
  tags: string,
  things: Thing[],
): Thing | undefined {
  const exact = things.find(({ language }) => language === tags);
  if (exact) return exact;
  // Each tag is parsed, so a long list must not cost more than a short one.
  for (const wanted of tags.slice(0, 100).split(",").map(localeOf)) {
    const closeness = ({ language }: Thing): number => {
      const { script, region } = localeOf(language) ?? {};
      return 2 * Number(script === wanted?.script) + Number(region === wanted?.region);
    };
    const spoken = things.filter(
      ({ language }) => localeOf(language)?.language === wanted?.language,
    );
    if (spoken.length > 0) return spoken.sort((one, other) => closeness(other) - closeness(one))[0];
  }
  return undefined;
}

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    // What follows a dot, an @ or a semicolon is an encoding, a modifier or a weight.
    return new Intl.Locale(
      tag
        .replace(/[.@;].*/s, "")
        .trim()
        .replaceAll("_", "-"),
    ).maximize();
  } catch {
    return undefined;
  }
}
