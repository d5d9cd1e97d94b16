/** A Worker and a page can't list a folder, so `src/languages` is listed for them. */

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "src/languages";

const TAGS = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "generated")
  .map(({ name }) => name)
  .sort();

/** Each file of `src/languages/generated`, by its path. */
export function languageLists(): Record<string, string> {
  return {
    [`${FOLDER}/generated/list.ts`]: list(),
    [`${FOLDER}/generated/decks.ts`]: loaders("DECKS", "deck.json", "Deck", "words/deck-file"),
    [`${FOLDER}/generated/pages.ts`]: loaders("PAGES", "page", "Page", "languages/en/page"),
    [`${FOLDER}/generated/narrations.ts`]: loaders(
      "NARRATIONS",
      "narration",
      "Phrases",
      "narration/phrases",
    ),
  };
}

/** The little that is known of a language before any of its files is loaded. */
function list(): string {
  const lines = TAGS.map((language) => {
    const {
      name,
      botNames,
      articles = [],
    } = JSON.parse(readFileSync(`${FOLDER}/${language}/deck.json`, "utf8"));
    return `  ${JSON.stringify({ language, name, botNames, articles })},\n`;
  });
  return `export const LANGUAGES = [
${lines.join("")}] as const;

export type Language = (typeof LANGUAGES)[number]["language"];
`;
}

function loaders(name: string, file: string, type: string, from: string): string {
  const lines = TAGS.map((tag) => `  "${tag}": () => import("../${tag}/${file}"),\n`);
  return `import type { ${type} } from "../../${from}";
import type { Language } from "./list";

export const ${name}: Record<Language, () => Promise<{ default: ${type} }>> = {
${lines.join("")}};
`;
}
