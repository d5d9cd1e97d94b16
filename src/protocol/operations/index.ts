import { APP_OPERATIONS } from "./apps";
import { DECK_OPERATIONS } from "./deck";
import { FINDING_OPERATIONS } from "./finding";
import { HOSTING_OPERATIONS } from "./hosting";
import { defineOperation, json } from "./operation";
import { OPERATOR_OPERATIONS } from "./operator";
import { PLAY_OPERATIONS } from "./play";
import { NoFields } from "./request";
import { SCULPTING_OPERATIONS } from "./sculpting";
import { TABLE_OPERATIONS } from "./table";
import { WATCHING_OPERATIONS } from "./watching";
import { WEBHOOK_OPERATIONS } from "./webhooks";

/** The whole API, by operationId. */
export const OPERATIONS = {
  ...TABLE_OPERATIONS,
  ...FINDING_OPERATIONS,
  ...HOSTING_OPERATIONS,
  ...DECK_OPERATIONS,
  ...SCULPTING_OPERATIONS,
  ...PLAY_OPERATIONS,
  ...WATCHING_OPERATIONS,
  ...WEBHOOK_OPERATIONS,
  ...APP_OPERATIONS,
  ...OPERATOR_OPERATIONS,
  getHealth: defineOperation({
    method: "get",
    path: "/health",
    tag: "Server",
    summary: "Check the server",
    description: "Answers while the server is up. It touches no game.",
    access: "anyone",
    request: {
      query: NoFields,
    },
    responses: { 200: json("Health") },
    problems: [],
  }),
};

export type OperationId = keyof typeof OPERATIONS;

export const OPERATION_IDS = Object.keys(OPERATIONS) as OperationId[];
