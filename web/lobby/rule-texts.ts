import type { Page } from "../../src/languages/en/page";
import { DAY, HOUR } from "../session/pace";
import { intl, texts } from "../shared/language";

interface RuleText {
  readonly label: string;
  readonly about: string;
  /** The values that aren't shown as numbers. */
  readonly words?: Record<string, string>;
}

export type RuleName = keyof Page["lobby"]["rules"];

export const ruleTexts: () => Record<RuleName, RuleText> = () => texts().lobby.rules;

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", 60],
] as const;

/** In the largest unit that it is a whole number of. */
function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return intl.value.duration(seconds / size, unit);
}

export function inWords(name: RuleName, value: string | number | boolean): string {
  const word = ruleTexts()[name].words?.[String(value)];
  return word ?? (name.endsWith("Seconds") ? duration(Number(value)) : String(value));
}
