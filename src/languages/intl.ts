/** Plurals, lists and durations as a language has them, for its page and its narration. */

/** A text for each of the language's plural categories. Any that is left out uses `other`. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

export type TimeUnit = "day" | "hour" | "minute" | "second";

export interface LanguageIntl {
  /** For example, `plural(n, { one: "a gem", other: `${n} gems` })`. */
  plural(count: number, forms: Forms): string;
  /** "Ann, Ben, and Cy". */
  list(items: Iterable<string>): string;
  /** "5 minutes", or "5 min" if short. */
  duration(count: number, unit: TimeUnit, length?: "long" | "short"): string;
}

const made = new Map<string, LanguageIntl>();

export function intlFor(language: string): LanguageIntl {
  const intl = made.get(language) ?? makeIntl(language);
  made.set(language, intl);
  return intl;
}

function makeIntl(language: string): LanguageIntl {
  // Each is slow to make, so it is made when first needed, and kept.
  let plurals: Intl.PluralRules | undefined;
  let lists: Intl.ListFormat | undefined;
  return {
    plural(count, forms) {
      plurals ??= new Intl.PluralRules(language);
      return forms[plurals.select(count)] ?? forms.other;
    },
    list(items) {
      lists ??= new Intl.ListFormat(language);
      return lists.format(items);
    },
    duration: (count, unit, unitDisplay = "long") =>
      count.toLocaleString(language, { style: "unit", unit, unitDisplay }),
  };
}
