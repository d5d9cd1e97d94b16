import type { z } from "@hono/zod-openapi";
import { Health } from "../responses";
import type { Operation } from "./operation";
import { PLAY_OPERATIONS } from "./play";
import { SCULPTING_OPERATIONS } from "./sculpting";
import { TABLE_OPERATIONS } from "./table";
import { WATCHING_OPERATIONS } from "./watching";

/** The whole API, by operationId. */
export const OPERATIONS = {
  ...TABLE_OPERATIONS,
  ...SCULPTING_OPERATIONS,
  ...PLAY_OPERATIONS,
  ...WATCHING_OPERATIONS,
  getHealth: {
    method: "get",
    path: "/health",
    tag: "Server",
    summary: "Check the server",
    description: "Answers while the server is up. It touches no game.",
    access: "anyone",
    status: 200,
    response: Health,
    problems: [],
  },
} as const satisfies Record<string, Operation>;

export type OperationId = keyof typeof OPERATIONS;

type Part<Id extends OperationId, Name extends string> =
  (typeof OPERATIONS)[Id] extends Record<Name, infer Schema> ? z.output<Schema> : unknown;

/** A validated request: the operation's id, with its path, query and body fields side by side. */
export type Call<Id extends OperationId = OperationId> = {
  [Each in Id]: { type: Each } & Part<Each, "params"> & Part<Each, "query"> & Part<Each, "body">;
}[Id];
