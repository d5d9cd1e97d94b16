import { PlayerId } from "../ids";
import { LIMITS } from "../limits";
import { MessageText, NameText } from "../text";
import * as z from "../zod";
import { defineOperation, json } from "./operation";
import { GAME, jsonBody, NoFields, PLAIN_WRITE, WRITE } from "./request";

const operator = { tag: "Operator", access: "operator" } as const;
const AppParams = z.object({ appId: z.string().min(1).max(32).describe("An id from `listApps`.") });

export const OPERATOR_OPERATIONS = {
  getServer: defineOperation({
    method: "get",
    path: "/v1/server",
    tag: "Server",
    summary: "Describe the server",
    description: "What a client needs to know of this server's set-up. It touches no game.",
    access: "anyone",
    request: { query: NoFields },
    responses: { 200: json("ServerInfo") },
    problems: [],
  }),
  reportPlayer: defineOperation({
    method: "post",
    path: `${GAME}/reports`,
    tag: "Table",
    summary: "Report a player",
    description:
      "Tells the server's operator about a person in this game, even one who has left. It makes no event, so nobody at the table knows. A seat's second report of one person changes nothing.",
    access: "seat",
    request: {
      ...WRITE,
      query: NoFields,
      body: jsonBody(
        z
          .strictObject({
            playerId: PlayerId.describe("Whom you report."),
            reason: MessageText.optional().describe("What they did."),
          })
          .openapi("ReportPlayerRequest", { description: "A complaint for the operator." }),
      ),
    },
    responses: { 204: { description: "The operator has the report." } },
    problems: ["no_operator", "player_not_found"],
  }),
  listReports: defineOperation({
    ...operator,
    method: "get",
    path: "/v1/operator/reports",
    summary: "List the reports",
    description: `The latest ${LIMITS.reports}, for ${LIMITS.reportDays} days. When there are too many, the network that has sent most loses its oldest.`,
    request: { query: NoFields },
    responses: { 200: json("ReportList") },
    problems: [],
  }),
  dismissReport: defineOperation({
    ...operator,
    method: "delete",
    path: "/v1/operator/reports/{reportId}",
    summary: "Dismiss a report",
    description: "Takes a report off the list, and forgets its name and reason.",
    request: {
      ...PLAIN_WRITE,
      params: z.object({
        reportId: z.string().min(1).max(32).describe("An id from `listReports`."),
      }),
    },
    responses: { 204: { description: "The report is gone." } },
    problems: ["report_not_found"],
  }),
  createApp: defineOperation({
    ...operator,
    method: "post",
    path: "/v1/operator/apps",
    summary: "Create an app",
    description:
      "Lets a service seat its users with one key. The key is stored only as a hash, so only a repeat with the same Idempotency-Key shows it again.",
    request: {
      ...PLAIN_WRITE,
      body: jsonBody(
        z
          .strictObject({ name: NameText.describe("For your own list. No player sees it.") })
          .openapi("CreateAppRequest", { description: "A new app." }),
      ),
    },
    responses: { 201: json("CreatedApp") },
    problems: ["too_many_apps"],
  }),
  listApps: defineOperation({
    ...operator,
    method: "get",
    path: "/v1/operator/apps",
    summary: "List the apps",
    description: "Every app, without its key.",
    request: { query: NoFields },
    responses: { 200: json("AppList") },
    problems: [],
  }),
  replaceAppKey: defineOperation({
    ...operator,
    method: "post",
    path: "/v1/operator/apps/{appId}/key",
    summary: "Replace an app's key",
    description:
      "The old key stops within a minute, and the app's webhook is cleared. The new key reaches the same seats, and tokens that were given out stay valid.",
    request: { ...PLAIN_WRITE, params: AppParams },
    responses: { 200: json("AppKey") },
    problems: ["app_not_found"],
  }),
  removeApp: defineOperation({
    ...operator,
    method: "delete",
    path: "/v1/operator/apps/{appId}",
    summary: "Remove an app",
    description:
      "Its key and its webhook stop within a minute. Its games go on, for whoever holds a token.",
    request: { ...PLAIN_WRITE, params: AppParams },
    responses: { 204: { description: "The app is gone." } },
    problems: ["app_not_found"],
  }),
};
