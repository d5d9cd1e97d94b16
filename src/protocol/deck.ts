import { LIMITS } from "./limits";
import { SpellingText, WordText } from "./text";
import * as z from "./zod";

/** A megabyte of faults would be half a million of zod's issues, so a list is cut after its first. */
function upToFirstFault(item: z.ZodType): (list: unknown) => unknown {
  return (list) => {
    if (!Array.isArray(list)) return list;
    const fault = list.findIndex((each) => !item.safeParse(each).success);
    return fault === -1 ? list : list.slice(0, fault + 1);
  };
}

const NewDeckEntry = z
  .strictObject({
    word: WordText.describe("A thing to sculpt."),
    aliases: z
      .preprocess(upToFirstFault(WordText), z.array(WordText).max(LIMITS.aliases))
      .nullish()
      .describe("Other words that are right at once."),
    spelling: SpellingText.nullish().describe("Where the dwarf's letters come from, such as kana."),
  })
  .openapi("NewDeckEntry", { description: "One word of a host's list." });

export const SetDeckRequest = z
  .strictObject({
    items: z
      .preprocess(upToFirstFault(NewDeckEntry), z.array(NewDeckEntry))
      .describe(
        `From ${LIMITS.fewestDeckEntries} to ${LIMITS.deckEntries} different words. Of two that differ only in case, spaces or punctuation, the first counts.`,
      ),
    isRequired: z
      .boolean()
      .optional()
      .describe("Whether people may sculpt only the words that they are dealt. False by default."),
  })
  .openapi("SetDeckRequest", { description: "A host's own words." });

export const DeckEntry = z
  .object({
    word: z.string().describe("Pass it to `addSculpture`."),
    aliases: z.array(z.string()).describe("Other words that are right at once."),
    spelling: z
      .string()
      .nullable()
      .describe("Where the dwarf's letters come from, if not the word."),
  })
  .openapi("DeckEntry", { description: "One word of a host's deck." });

const isRequired = z
  .boolean()
  .describe("Whether people may sculpt only the words that they are dealt.");

export const HostDeck = z
  .object({
    items: z.array(DeckEntry).describe("In the host's order, without duplicates."),
    isRequired,
  })
  .openapi("HostDeck", { description: "A host's own words." });

export const DeckSummary = z
  .object({ count: z.int().describe("How many different words it has."), isRequired })
  .openapi("DeckSummary", { description: "What everyone sees of a host's deck." });

export type DeckEntry = z.infer<typeof DeckEntry>;
export type HostDeck = z.infer<typeof HostDeck>;
export type DeckSummary = z.infer<typeof DeckSummary>;
