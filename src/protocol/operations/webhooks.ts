import { NewPush } from "../push";
import { NewWebhook } from "../webhooks";
import { defineOperation, json } from "./operation";
import { GAME, GameParams, jsonBody, NoFields, WRITE } from "./request";

const webhook = { tag: "Webhooks", access: "seat", path: `${GAME}/webhook` } as const;
const push = { ...webhook, path: `${GAME}/push` } as const;

export const WEBHOOK_OPERATIONS = {
  setWebhook: defineOperation({
    ...webhook,
    method: "put",
    summary: "Set your webhook",
    description:
      "Has your seat's updates posted to a URL, in place of any earlier one. First the URL is sent a signed `webhook.verify`, whose challenge it must echo. If it doesn't, `errors[0].code` says how it failed. This also resumes a disabled webhook, with no gap.",
    request: { ...WRITE, query: NoFields, body: jsonBody(NewWebhook) },
    responses: { 200: json("Webhook") },
    problems: ["webhooks_disabled", "webhook_unverified"],
  }),
  getWebhook: defineOperation({
    ...webhook,
    method: "get",
    summary: "Read your webhook",
    description: "Says how far your webhook has delivered, and why it last failed.",
    request: { params: GameParams, query: NoFields },
    responses: { 200: json("Webhook") },
    problems: ["webhook_not_found"],
  }),
  removeWebhook: defineOperation({
    ...webhook,
    method: "delete",
    summary: "Remove your webhook",
    description: "Forgets your webhook's URL and secret, and whatever it had yet to deliver.",
    request: { ...WRITE, query: NoFields },
    responses: { 204: { description: "The webhook is gone." } },
    problems: ["webhook_not_found"],
  }),
  setPush: defineOperation({
    ...push,
    method: "put",
    summary: "Set your push subscription",
    description:
      "Has a Web Push sent when the table begins to wait for your seat while it has no stream, when the game ends and when a rematch opens. It replaces your seat's earlier subscription. Each push is JSON with `type` (`waiting`, `finished` or `rematch`), `gameId`, `text` and `url`.",
    request: { ...WRITE, query: NoFields, body: jsonBody(NewPush) },
    responses: { 204: { description: "The subscription is set." } },
    problems: ["webhooks_disabled"],
  }),
  removePush: defineOperation({
    ...push,
    method: "delete",
    summary: "Remove your push subscription",
    description: "Forgets your seat's subscription, if it has one.",
    request: { ...WRITE, query: NoFields },
    responses: { 204: { description: "Your seat has no subscription." } },
    problems: [],
  }),
};
