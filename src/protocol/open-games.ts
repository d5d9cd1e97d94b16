import { Time } from "./fields";
import { GameId } from "./ids";
import { Settings } from "./settings";
import * as z from "./zod";

const OpenGame = z
  .object({
    id: GameId.describe("Pass it to `joinGame`."),
    hostName: z
      .string()
      .nullable()
      .describe(
        "As the host typed it: escape it. Null if the host doesn't play, or there is none.",
      ),
    playerCount: z.int().describe("How many are seated, bots included."),
    settings: Settings.describe("The house rules."),
    startsAt: Time.nullable().describe("When it starts by itself, if it is counting down."),
  })
  .openapi("OpenGame", { description: "A lobby that anyone may join." });

export const OpenGameList = z
  .object({
    items: z.array(OpenGame).describe("The fullest first, and those with only bots last."),
  })
  .openapi("OpenGameList", { description: "The open tables of one language." });

export type OpenGame = z.infer<typeof OpenGame>;
