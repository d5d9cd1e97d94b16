import { LANGUAGES } from "../languages/generated/list.js";

/** Six names for bots, in a table's language if there are any, and otherwise in English. */
export function botNames(language: string): readonly string[] {
  return LANGUAGES.find((each) => each.language === language)?.botNames ?? botNames("en");
}
