import { shuffled } from "../../bots/random";
import { languageFor } from "../../protocol/languages";
import type { Handler } from "../context";
import { orThrow } from "../problem";
import { NO_STORE } from "../responses";

export const listWords: Handler<"listWords"> = async (c) => {
  const { language = "en", count = 10, traits = true } = c.req.valid("query");
  const tag = orThrow(languageFor(language, "deck", { in: "query", pointer: "/language" }));
  const { loadWords } = await import("../../words/deck");
  const list = await loadWords(tag);
  const drawn = shuffled(list.items, Math.random).slice(0, count);
  if (traits) return c.json({ ...list, items: drawn }, 200, NO_STORE);
  const items = drawn.map((item) => ({ ...item, traits: [], possibleTraits: [] }));
  return c.json({ ...list, traits: [], shapes: {}, items }, 200, NO_STORE);
};
