/** The posts that the server sends, as the spec shows them under `webhooks`. */

import { type RouteConfig, z } from "@hono/zod-openapi";
import {
  AppDeletion,
  AppDelivery,
  WebhookChallenge,
  WebhookDelivery,
  WebhookVerification,
} from "../webhook-posts";
import type { Examples } from "./route";

const SIGNED = z.object({
  "webhook-id": z.string().describe("Names this post. A retry has the same."),
  "webhook-timestamp": z.string().describe("When this attempt was made, in Unix seconds."),
  "webhook-signature": z.string().describe("`v1,` and an HMAC, as Standard Webhooks specifies."),
});

const APP_ANSWERS = {
  "2XX": { description: "The delivery is done. The body is not read." },
  410: { description: "Stops this game's posts, until the next `setAppWebhook`." },
  default: { description: "It is tried again, and not before any `Retry-After`." },
};

export function documentedWebhooks(examples: Examples): RouteConfig[] {
  const json = (schema: z.ZodType, example: unknown) => ({
    "application/json": { schema, example },
  });
  const post = (operationId: string, schema: z.ZodType) => ({
    operationId,
    method: "post" as const,
    tags: ["Webhooks"],
    security: [],
    request: {
      headers: SIGNED,
      body: { required: true, content: json(schema, examples[operationId]?.request) },
    },
  });
  return [
    {
      ...post("onVerification", WebhookVerification),
      path: "webhook.verify",
      summary: "Confirm a webhook",
      description:
        "Posted once, while `setWebhook` or `setAppWebhook` waits. Check its signature before you answer.",
      responses: {
        200: {
          description: "The receiver wants this webhook.",
          content: json(WebhookChallenge, examples.onVerification?.[200]),
        },
        "4XX": { description: "It doesn't, and `setWebhook` fails." },
      },
    },
    {
      ...post("onDelivery", WebhookDelivery),
      path: "game.updated",
      summary: "Receive an update",
      description:
        "Posted when the game changes: at least once, in order, and one at a time for each webhook. A failure is retried for three days, with the same `webhook-id` and events.",
      responses: {
        "2XX": { description: "The delivery is done. The body is not read." },
        410: { description: "Disables the webhook." },
        default: { description: "It is tried again, and not before any `Retry-After`." },
      },
    },
    {
      ...post("onAppDelivery", AppDelivery),
      path: "app.game.updated",
      summary: "Receive an update of an app's game",
      description:
        "Posted when one of the app's games changes: at least once, in order, and one at a time for each game. A failure is retried for three days, with the same `webhook-id` and events.",
      responses: APP_ANSWERS,
    },
    {
      ...post("onAppDeletion", AppDeletion),
      path: "app.game.deleted",
      summary: "Hear that an app's game is gone",
      description:
        "The last post of a game, when it expires or is deleted. It is retried as an update is.",
      responses: APP_ANSWERS,
    },
  ];
}
