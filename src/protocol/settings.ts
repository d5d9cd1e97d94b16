import { TableLanguage } from "./languages";
import { LIMITS } from "./limits";
import { DiceSeedText } from "./text";
import * as z from "./zod";

const clockSeconds = z.int().min(0).max(LIMITS.clockSeconds);

const Judging = z
  .enum(["sculptor", "automatic"])
  .openapi("Judging", { description: "Who decides a guess that matches neither word nor alias." });

const LightningLock = z
  .enum(["whole_question", "second_round"])
  .openapi("LightningLock", { description: "How much of a question action locks lightning." });

const fields = {
  maxPlayers: z.int().min(3).max(6).describe("The number of seats. 6 by default."),
  goal: z.int().min(1).max(LIMITS.goal).describe("The score that ends the game. 26 by default."),
  sculptorPoints: z
    .array(z.int().min(-LIMITS.pointsPerArrow).max(LIMITS.pointsPerArrow))
    .min(1)
    .max(LIMITS.arrows)
    .nullable()
    .describe(
      "What the sculptor scores for the 1st, 2nd, ... arrow of the game; its length is the number of arrows. Null, the default, picks the row for the number of players.",
    ),
  judging: Judging.describe(
    "`sculptor`, the default, lets the sculptor accept a synonym or a typo. With `automatic`, a guess that doesn't match is wrong at once.",
  ),
  lightningWindowMs: z
    .int()
    .min(0)
    .max(LIMITS.lightningWindowMs)
    .describe("How long throws count as simultaneous. 2000 by default."),
  lightningLock: LightningLock.describe(
    "`whole_question`, the default, locks others out from the landing on the question tile. `second_round` does so only after the first no.",
  ),
  unsolvedPenalty: z
    .boolean()
    .describe(
      "Whether, at the end, each own sculpture costs 5 points with no arrow and 2 with one. False by default.",
    ),
  decisionSeconds: clockSeconds.describe(
    "The time for each decision in play; 0 is no clock. 300 by default.",
  ),
  sculptSeconds: clockSeconds.describe("The time for sculpting; 0 is no clock. 1800 by default."),
  diceSeed: DiceSeedText.nullable().describe(
    "Fixes the dice, for tests. Everyone in the game sees it, and so can foresee every roll. Null, the default, uses a secret seed.",
  ),
  lightningWindowSeconds: z
    .int()
    .min(0)
    .max(LIMITS.lightningWindowSeconds)
    .describe("Above 0, it replaces `lightningWindowMs`, for a slower game. 0 by default."),
  windowAfterLetter: z
    .boolean()
    .describe("Whether a lightning window also opens after a dwarf's letter. False by default."),
  chat: z.boolean().describe("Whether seats may send messages. True by default."),
  seatRecovery: z
    .boolean()
    .describe("Whether others may recover a lost seat, and so see its secrets. False by default."),
  holdSeconds: clockSeconds.describe(
    "How long a rematch holds the returning players' seats. 0 by default.",
  ),
  startSeconds: clockSeconds.describe(
    "Above 0, the game starts by itself this long after enough players are seated, or as soon as it is full. 0 by default.",
  ),
  fillWithBots: z
    .boolean()
    .describe(
      "Whether one person is enough for `startSeconds`. Bots then make up three players, or four with two or more people. False by default.",
    ),
  botPauseMs: z
    .int()
    .min(0)
    .max(LIMITS.botPauseMs)
    .describe("A bot's thinking time, up to a third of the time that it has. 1500 by default."),
  listed: z.boolean().describe("Whether the lobby is in `listGames`. False by default."),
  language: TableLanguage.describe(
    "What the table speaks, as the tag of the closest deck. It chooses the listing and the bots' words. `en` by default.",
  ),
  exactAccents: z
    .boolean()
    .describe(
      "Whether a guess must have its accents to match at once, so that año and ano differ. False by default.",
    ),
};

export const Settings = z
  .object(fields)
  .openapi("Settings", { description: "The house rules of one game." });

export const SettingsPatch = z
  .strictObject(fields)
  .partial()
  .openapi("SettingsPatch", { description: "The settings to change; the others stay." });

export const SettingsAdjustment = z
  .strictObject(fields)
  .pick({ decisionSeconds: true, sculptSeconds: true, lightningWindowSeconds: true, chat: true })
  .partial()
  .openapi("SettingsAdjustment", { description: "The settings that may change after the lobby." });

export type Settings = z.infer<typeof Settings>;
export type SettingsPatch = z.infer<typeof SettingsPatch>;
