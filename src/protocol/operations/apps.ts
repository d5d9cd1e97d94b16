import { NewAppWebhook } from "../apps";
import { LIMITS } from "../limits";
import { LabelText } from "../text";
import * as z from "../zod";
import { defineOperation, json } from "./operation";
import { jsonBody, NoFields, PLAIN_WRITE } from "./request";

const app = { tag: "Apps", access: "app" } as const;
const webhook = { ...app, path: "/v1/app/webhook" } as const;

export const APP_OPERATIONS = {
  listAppGames: defineOperation({
    ...app,
    method: "get",
    path: "/v1/app/games",
    summary: "List your app's games",
    description: `Every game in which your app holds a seat, ${LIMITS.appGamesPerPage} to a page. With \`KEY.USER\`, only those in which that user does.`,
    request: {
      query: z.strictObject({
        label: LabelText.optional().describe("Only the games with this label."),
        after: z
          .string()
          .regex(/^\d{15}-\w{10}$/, "Must be the `nextAfter` of an earlier page.")
          .optional()
          .describe("The `nextAfter` of the page before."),
      }),
    },
    responses: { 200: json("AppGameList") },
    problems: [],
  }),
  setAppWebhook: defineOperation({
    ...webhook,
    method: "put",
    summary: "Set your app's webhook",
    description:
      "Has all your app's games posted to one URL, each as an ordered stream of its own. First the URL is sent a signed `webhook.verify`, whose challenge it must echo. This also resumes every stream that had stopped, with no gap. It takes the key without a user.",
    request: { ...PLAIN_WRITE, body: jsonBody(NewAppWebhook) },
    responses: { 200: json("AppWebhook") },
    problems: ["webhooks_disabled", "webhook_unverified"],
  }),
  getAppWebhook: defineOperation({
    ...webhook,
    method: "get",
    summary: "Read your app's webhook",
    description: "Says where your app's games are posted. It takes the key without a user.",
    request: { query: NoFields },
    responses: { 200: json("AppWebhook") },
    problems: ["webhook_not_found"],
  }),
  removeAppWebhook: defineOperation({
    ...webhook,
    method: "delete",
    summary: "Remove your app's webhook",
    description:
      "Forgets its URL and secret. Posts stop within a minute. It takes the key without a user.",
    request: PLAIN_WRITE,
    responses: { 204: { description: "The webhook is gone." } },
    problems: ["webhook_not_found"],
  }),
};
