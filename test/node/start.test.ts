import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DECKS } from "../../src/languages/generated/decks";
import { NARRATIONS } from "../../src/languages/generated/narrations";
import { LANGUAGE_TAGS } from "../../src/protocol/languages";

/** The built modules that run at every start: the first, and what it imports without `import()`. */
function eagerModules(name = "index.js", found = new Map()) {
  if (found.has(name)) return found;
  const code = readFileSync(new URL(`../../dist/worker/${name}`, import.meta.url), "utf8");
  found.set(name, code);
  for (const [, next] of code.matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g))
    eagerModules(next, found);
  return found;
}

// The build wraps long lines, and escapes what isn't ASCII.
const eager = [...eagerModules().values()]
  .join("")
  .replaceAll("\\\n", "")
  .replace(/\\(?:u([\dA-F]{4})|x([\dA-F]{2}))/g, (_, long, short) =>
    String.fromCharCode(Number.parseInt(long ?? short, 16)),
  );

test.each(LANGUAGE_TAGS)("a start runs neither the narration nor the deck in %s", async (tag) => {
  const [narration, deck] = [(await NARRATIONS[tag]()).default, (await DECKS[tag]()).default];
  const texts = [deck.botNames[0], narration.hostVacant, deck.questions.vehicle[0]];
  expect(texts.map((text) => eager.includes(text))).toEqual([true, false, false]);
});

test.each([
  ["the rules", "too_few_players", true],
  ["the events' schemas", "The event's number in its game", false],
  ["the bots", "The bot chose no move", false],
  ["glTF", "KHR_materials", false],
  ["MCP", "tools/call", false],
])("whether a start runs %s", (_what, text, isRun) => {
  expect(eager.includes(text)).toBe(isRun);
});
