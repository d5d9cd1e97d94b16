import { shuffled } from "../../bots/random";
import { refuseFields } from "../../protocol/problems";
import { deckFor, LANGUAGES, listOf } from "../../words/deck";
import type { Handler } from "../context";
import { ProblemError } from "../problem";
import { NO_STORE } from "../responses";

export const listWords: Handler<"listWords"> = (c) => {
  const { language = "en", count = 10, traits = true } = c.req.valid("query");
  const deck = deckFor(language);
  if (!deck) {
    const detail = `There is no deck in that language. Choose from ${LANGUAGES.join(", ")}.`;
    throw new ProblemError(
      refuseFields({ in: "query", pointer: "/language", code: "invalid_value", detail }),
    );
  }
  const drawn = shuffled(deck.words, Math.random).slice(0, count);
  const list = listOf(deck, drawn);
  if (traits) return c.json(list, 200, NO_STORE);
  const items = list.items.map((item) => ({ ...item, traits: [], possibleTraits: [] }));
  return c.json({ ...list, traits: [], shapes: {}, items }, 200, NO_STORE);
};
