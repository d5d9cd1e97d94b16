/** What a webhook's receiver is sent. */

import { Label } from "./apps";
import { Time } from "./fields";
import { Game } from "./game";
import { GameId, PlayerId } from "./ids";
import { GameUpdate } from "./responses";
import * as z from "./zod";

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

const AppSeat = z
  .object({
    playerId: PlayerId.nullable().describe("The player. Null for a host who doesn't play."),
    user: z.string().nullable().describe("Your id for them. Null for your key alone."),
    privateEvents: GameUpdate.shape.events.describe(
      "Those of the events that show this seat more than a spectator, as it sees them.",
    ),
    you: Game.shape.you.describe("What this seat may do. Null if it has just left."),
    waiting: Game.shape.waiting.describe("What the table waits for, as this seat sees it."),
  })
  .openapi("AppSeat", { description: "What only one of an app's seats may see." });

const AppGameRef = z
  .object({ gameId: GameId.describe("The game."), label: Label })
  .openapi("AppGameRef", { description: "Names one of an app's games." });

const AppUpdate = z
  .object({
    ...AppGameRef.shape,
    events: GameUpdate.shape.events.describe(
      "The events since the last delivery, as a spectator sees them.",
    ),
    game: GameUpdate.shape.game.describe(
      "The game at the last of these events, as a spectator sees it.",
    ),
    hasMore: z
      .boolean()
      .describe(
        "True if the game has moved on since. The seats then have no `legalActions`, and the next delivery follows at once.",
      ),
    seats: z.array(AppSeat).describe("Your app's own seats."),
  })
  .openapi("AppUpdate", {
    description: "Some events, for a whole table and for each of an app's seats.",
  });

export const AppDelivery = z
  .object({
    type: z.literal("app.game.updated").describe("The kind of post."),
    timestamp: Time.describe("When the last of its events happened."),
    data: AppUpdate.describe("What happened."),
  })
  .openapi("AppDelivery", { description: "A change to one of an app's games." });

export const AppDeletion = z
  .object({
    type: z.literal("app.game.deleted").describe("The kind of post."),
    timestamp: Time.describe("When the deletion was noted."),
    data: AppGameRef.describe("The game that is gone."),
  })
  .openapi("AppDeletion", { description: "One of an app's games has expired, or was deleted." });

export type AppUpdate = z.infer<typeof AppUpdate>;
export type AppDeletion = z.infer<typeof AppDeletion>;
export type WebhookVerification = z.infer<typeof WebhookVerification>;
