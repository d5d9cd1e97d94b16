/** An app is a service with many users, such as a chat bot or a league. */

import { Time } from "./fields";
import { GameId } from "./ids";
import { NarrationLanguage } from "./languages";
import { Phase } from "./pieces";
import { NewWebhook } from "./webhooks";
import * as z from "./zod";

export const Label = z
  .string()
  .nullable()
  .describe("What you gave `createGame`, here or before a rematch. Null if you gave none.");

const AppGame = z
  .object({
    id: GameId.describe("The game."),
    label: Label,
    phase: Phase.describe("It may be a moment behind."),
    createdAt: Time.describe("When its lobby opened."),
    users: z.array(z.string()).describe("Your users who hold a seat there."),
  })
  .openapi("AppGame", { description: "A game in which an app holds a seat." });

export const AppGameList = z
  .object({
    items: z.array(AppGame).describe("The newest first."),
    nextAfter: z.string().nullable().describe("The cursor for the next page. Null on the last."),
  })
  .openapi("AppGameList", { description: "A page of an app's games." });

export const NewAppWebhook = z
  .strictObject({
    url: NewWebhook.shape.url,
    secret: NewWebhook.shape.secret,
    narrate: NarrationLanguage.optional().describe(
      "A language for the events' `text`, such as `en`.",
    ),
  })
  .openapi("NewAppWebhook", { description: "Where and how to post all of an app's games." });

export const AppWebhook = z
  .object({
    url: z.string().describe("Where it posts."),
    narrate: z
      .string()
      .nullable()
      .describe("The language of the events' `text`, if they have one."),
  })
  .openapi("AppWebhook", { description: "An app's webhook. Its secret is never shown." });

export type AppGame = z.infer<typeof AppGame>;
export type AppGameList = z.infer<typeof AppGameList>;
export type AppWebhook = z.infer<typeof AppWebhook>;
