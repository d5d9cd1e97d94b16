/** What a webhook's receiver is sent. */

import { z } from "@hono/zod-openapi";
import { Time } from "./fields";
import { GameId, PlayerId } from "./ids";
import { GameUpdate } from "./responses";

export const WebhookChallenge = z
  .object({ challenge: z.string().describe("A random text.") })
  .openapi("WebhookChallenge", { description: "What a receiver must echo to be given a webhook." });

export const WebhookVerification = z
  .object({
    type: z.literal("webhook.verify").describe("The kind of post."),
    timestamp: Time.describe("When `setWebhook` was called."),
    data: WebhookChallenge.describe("Answer with this."),
  })
  .openapi("WebhookVerification", { description: "Asks whether a receiver wants a webhook." });

const WebhookUpdate = z
  .object({
    gameId: GameId.describe("The game."),
    playerId: PlayerId.nullable().describe("Whose view this is. Null for a host who doesn't play."),
    metadata: z.unknown().describe("What `setWebhook` was given, or null."),
    events: GameUpdate.shape.events.describe("The events since the last delivery, in order."),
    game: GameUpdate.shape.game.describe("The game as it stood at the last of these events."),
    hasMore: z
      .boolean()
      .optional()
      .describe(
        "True if the game has moved on since. `game` then has no `legalActions`, and the next delivery follows at once.",
      ),
  })
  .openapi("WebhookUpdate", { description: "Some events and the game, as one seat sees them." });

export const WebhookDelivery = z
  .object({
    type: z.literal("game.updated").describe("The kind of post."),
    timestamp: Time.describe("When the last of its events happened."),
    data: WebhookUpdate.describe("What happened."),
  })
  .openapi("WebhookDelivery", { description: "A change to a game." });

export type WebhookVerification = z.infer<typeof WebhookVerification>;
