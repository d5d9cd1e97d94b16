import { Clay } from "../clay";
import { FileBytes } from "../fields";
import { SculptureId } from "../ids";
import { LIMITS } from "../limits";
import { DescriptionText, LanguageTag, SpellingText, WordText } from "../text";
import * as z from "../zod";
import { defineOperation, json } from "./operation";
import {
  FILE_BODY,
  GAME,
  GameParams,
  jsonBody,
  READ,
  trueOrFalse,
  WRITE,
  wholeNumber,
} from "./request";

const WHILE_SCULPTING = [
  "not_a_player",
  "game_finished",
  "not_sculpting",
  "already_ready",
] as const;

const DraftParams = GameParams.extend({ sculptureId: SculptureId.describe("One of your drafts.") });

const FILES = Object.fromEntries(
  [
    "image/jpeg",
    "image/png",
    "image/webp",
    "model/gltf-binary",
    "application/vnd.barbarossa.clay+json",
  ].map((type) => [type, { schema: FileBytes }]),
);

const upload = {
  method: "put",
  tag: "Sculpting",
  access: "seat",
  request: { ...WRITE, params: DraftParams, body: FILE_BODY },
  responses: { 200: json("SculptureUpdate") },
  problems: [...WHILE_SCULPTING, "sculpture_not_found", "edit_limit_reached", "media_budget_spent"],
} as const;

const AddSculptureRequest = z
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
      "The shape in words, which everyone will see. Needed unless it has clay, a picture or a model.",
    ),
    clay: Clay.optional().describe(
      "Lumps for the server to draw in your colour, as a picture and a model.",
    ),
  })
  .openapi("AddSculptureRequest", { description: "A new draft." });

export const SCULPTING_OPERATIONS = {
  listWords: defineOperation({
    method: "get",
    path: "/v1/words",
    tag: "Sculpting",
    summary: "Suggest words",
    description:
      "Draws things to sculpt from a deck of concrete, family-friendly nouns. A player is free to sculpt anything else.",
    access: "anyone",
    request: {
      query: z.strictObject({
        language: LanguageTag.optional().describe(
          "A tag such as `en`, the default, or `zh-TW`. A near one, such as `zh`, finds the closest deck.",
        ),
        count: wholeNumber(1, LIMITS.suggestions)
          .optional()
          .describe("How many. 10 by default; more than the deck holds gives all of it."),
        traits: trueOrFalse()
          .optional()
          .describe(
            "If false, the lists of traits are left empty, and they are most of the answer. True by default.",
          ),
      }),
    },
    responses: { 200: json("WordList") },
    problems: [],
  }),
  addSculpture: defineOperation({
    method: "post",
    path: `${GAME}/sculptures`,
    tag: "Sculpting",
    summary: "Add a sculpture",
    description:
      "Begins a draft with its secret word. Each player makes `board.sculpturesEach`, and a draft is private until its sculptor finishes (R3).",
    access: "seat",
    request: {
      ...WRITE,
      body: jsonBody(AddSculptureRequest),
    },
    responses: { 201: json("SculptureUpdate") },
    problems: [
      ...WHILE_SCULPTING,
      "too_many_sculptures",
      "edit_limit_reached",
      "word_not_dealt",
      "invalid_clay",
      "media_budget_spent",
    ],
  }),
  replaceSculpture: defineOperation({
    method: "put",
    path: `${GAME}/sculptures/{sculptureId}`,
    tag: "Sculpting",
    summary: "Rework a draft",
    description:
      "Gives one of your drafts a new word, aliases, spelling and description, all as in `addSculpture`. It keeps its id, and its files too unless you send `clay` (R3).",
    access: "seat",
    request: { ...WRITE, params: DraftParams, body: jsonBody(AddSculptureRequest) },
    responses: { 200: json("SculptureUpdate") },
    problems: [
      ...WHILE_SCULPTING,
      "sculpture_not_found",
      "edit_limit_reached",
      "word_not_dealt",
      "invalid_clay",
      "media_budget_spent",
    ],
  }),
  removeSculpture: defineOperation({
    method: "delete",
    path: `${GAME}/sculptures/{sculptureId}`,
    tag: "Sculpting",
    summary: "Remove a draft",
    description: "Throws away one of your drafts, before you finish sculpting (R3).",
    access: "seat",
    request: {
      ...WRITE,
      params: DraftParams,
    },
    responses: { 200: json("GameUpdate") },
    problems: [...WHILE_SCULPTING, "sculpture_not_found", "edit_limit_reached"],
  }),
  uploadImage: defineOperation({
    ...upload,
    path: `${GAME}/sculptures/{sculptureId}/image`,
    summary: "Upload a picture",
    description:
      "Gives a draft a JPEG, PNG or WebP picture, in place of any that it had (R3). The type is read from the bytes, whatever the Content-Type, and metadata is removed. The limit is 10 MiB unless the operator has changed it.",
  }),
  uploadModel: defineOperation({
    ...upload,
    path: `${GAME}/sculptures/{sculptureId}/model`,
    summary: "Upload a 3D model",
    description:
      "Gives a draft a self-contained binary glTF 2.0 model, in place of any that it had (R3). Names and other metadata are removed, from its textures too. The limit is 10 MiB unless the operator has changed it.",
  }),
  getMedia: defineOperation({
    method: "get",
    path: `${GAME}/media/{mediaId}`,
    tag: "Sculpting",
    summary: "Get a picture or a model",
    description:
      "The file behind a sculpture's `imageUrl`, `modelUrl` or `clayUrl`. It needs no token, so that `<img>` and chat embeds work: the id can't be guessed, and is new on each upload.",
    access: "anyone",
    request: {
      ...READ,
      params: GameParams.extend({
        mediaId: z.string().max(64).describe("The last part of the file's URL."),
      }),
      // Embedders add parameters of their own.
      query: z.object({}),
      headers: z.object({
        Range: z.string().optional().describe("One range of bytes, such as `bytes=0-1023`."),
        "If-Range": z.string().optional().describe("The `ETag` that the range is of."),
        "If-None-Match": z.string().optional().describe("The `ETag` of the copy that you have."),
      }),
    },
    responses: {
      200: { description: "The file's bytes.", content: FILES },
      206: { description: "The range that was asked for.", content: FILES },
      304: { description: "The copy that you have is the file." },
    },
    problems: ["media_not_found", "range_not_satisfiable"],
  }),
  finishSculpting: defineOperation({
    method: "post",
    path: `${GAME}/ready`,
    tag: "Sculpting",
    summary: "Finish sculpting",
    description:
      "Makes your sculptures public and fixed. Each needs an image, a model or a description (R3). Play begins when all have finished, and the first to finish moves first (R4).",
    access: "seat",
    request: WRITE,
    responses: { 200: json("GameUpdate") },
    problems: [...WHILE_SCULPTING, "too_few_sculptures", "sculpture_incomplete"],
  }),
};
