import * as z from "./zod";

const Trait = z
  .object({
    id: z.string().describe("The same in every language, such as `animal`."),
    questions: z.array(z.string()).describe("Ways to ask about it, the most usual first."),
  })
  .openapi("Trait", { description: "Something that players often ask about a sculpture." });

const Suggestion = z
  .object({
    concept: z.string().describe("Names the thing, the same in every language."),
    word: z.string().describe("Pass it to `addSculpture`, with its aliases and spelling."),
    aliases: z.array(z.string()).describe("Other common words for it."),
    spelling: z
      .string()
      .nullable()
      .describe("For Chinese, the word in zhuyin, and for Japanese in kana."),
    traits: z.array(z.string()).describe("The traits whose answer is yes. Model-labelled."),
    possibleTraits: z
      .array(z.string())
      .describe("Those whose answer is possibly. The rest are no."),
  })
  .openapi("Suggestion", { description: "A thing to sculpt." });

export const WordList = z
  .object({
    language: z.string().describe("The language of these words."),
    languages: z.array(z.string()).describe("Every language that has a deck."),
    traits: z.array(Trait).describe("The traits that the words are labelled with."),
    shapes: z
      .record(z.string(), z.string())
      .optional()
      .describe("What the bots' sculptures look like, in this language, by the shape's id."),
    items: z.array(Suggestion).describe("Different words, in random order."),
  })
  .openapi("WordList", { description: "Words drawn from a deck." });

export type WordList = z.infer<typeof WordList>;
