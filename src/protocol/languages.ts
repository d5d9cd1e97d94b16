import { LANGUAGES, type Language } from "../languages/generated/list";
import { type FieldError, type Refusal, refuseFields } from "./problems";
import { LanguageTag } from "./text";

/** Each has a deck and a narration. */
export const LANGUAGE_TAGS: Language[] = LANGUAGES.map(({ language }) => language);

const lacking = (thing: string): string =>
  `There is no ${thing} in that language. Choose from ${LANGUAGE_TAGS.join(", ")}.`;

/** Any near tag is taken, and becomes the tag of the closest language. */
const spokenLanguage = (thing: string): typeof LanguageTag =>
  LanguageTag.overwrite((tag) => closestLanguage(tag) ?? tag).refine(
    (tag) => LANGUAGE_TAGS.some((language) => language === tag),
    lacking(thing),
  );

export const TableLanguage = spokenLanguage("deck");
export const NarrationLanguage = spokenLanguage("narration");

/** The same, for a field whose schema takes any tag. */
export function languageFor(
  tag: string,
  thing: "deck" | "narration",
  field: Pick<FieldError, "in" | "pointer">,
): Language | Refusal {
  return (
    closestLanguage(tag) ??
    refuseFields({ ...field, code: "invalid_value", detail: lacking(thing) })
  );
}

/**
 * The closest language to a tag: the same one, and if there are several, in the same script and
 * region. So `en_GB.UTF-8` finds `en`, and `zh` finds `zh-TW`. Of a list of tags, the first that
 * fits wins.
 */
export function closestLanguage(tags: string): Language | undefined {
  const exact = LANGUAGE_TAGS.find((language) => language === tags);
  if (exact) return exact;
  // Each tag is parsed, so a long list must not cost more than a short one.
  for (const wanted of tags.slice(0, 100).split(",").map(localeOf)) {
    const closeness = (language: Language): number => {
      const { script, region } = localeOf(language) ?? {};
      return 2 * Number(script === wanted?.script) + Number(region === wanted?.region);
    };
    const spoken = LANGUAGE_TAGS.filter((each) => localeOf(each)?.language === wanted?.language);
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
