import { z } from "@hono/zod-openapi";
import { SculptureId } from "../ids";
import { LIMITS } from "../limits";
import { GameUpdate, SculptureUpdate } from "../responses";
import { DescriptionText, SpellingText, WordText } from "../text";
import { GAME, type Operation } from "./operation";

const WHILE_SCULPTING = [
  "not_a_player",
  "game_finished",
  "not_sculpting",
  "already_ready",
] as const;

const DraftParams = z.object({ sculptureId: SculptureId.describe("One of your drafts.") });

export const SCULPTING_OPERATIONS = {
  addSculpture: {
    method: "post",
    path: `${GAME}/sculptures`,
    tag: "Sculpting",
    summary: "Add a sculpture",
    description:
      "Begins a draft with its secret word. Each player makes `board.sculpturesEach`, and a draft is private until its sculptor finishes (R3).",
    access: "seat",
    body: z
      .strictObject({
        word: WordText.describe("What it is. A guess that matches this is right at once."),
        aliases: z
          .array(WordText)
          .max(LIMITS.aliases)
          .optional()
          .describe("Other words that are right at once, such as plurals and synonyms."),
        spelling: SpellingText.nullish().describe(
          "The word in zhuyin, pinyin or kana. Letters then come from it. It never counts as a match.",
        ),
        description: DescriptionText.nullish().describe(
          "The shape in words, which everyone will see. Needed unless you upload a picture or a model.",
        ),
      })
      .openapi("AddSculptureRequest", { description: "A new draft." }),
    status: 201,
    response: SculptureUpdate,
    problems: [...WHILE_SCULPTING, "too_many_sculptures"],
  },
  removeSculpture: {
    method: "delete",
    path: `${GAME}/sculptures/{sculptureId}`,
    tag: "Sculpting",
    summary: "Remove a draft",
    description: "Throws away one of your drafts, before you finish sculpting (R3).",
    access: "seat",
    params: DraftParams,
    status: 200,
    response: GameUpdate,
    problems: [...WHILE_SCULPTING, "sculpture_not_found"],
  },
  finishSculpting: {
    method: "post",
    path: `${GAME}/ready`,
    tag: "Sculpting",
    summary: "Finish sculpting",
    description:
      "Makes your sculptures public and fixed. Each needs an image, a model or a description (R3). Play begins when all have finished, and the first to finish moves first (R4).",
    access: "seat",
    status: 200,
    response: GameUpdate,
    problems: [...WHILE_SCULPTING, "too_few_sculptures", "sculpture_incomplete"],
  },
} as const satisfies Record<string, Operation>;
