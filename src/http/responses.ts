import type { TypedResponse } from "hono";
import type { StatusCode } from "hono/utils/http-status";
import { OPERATIONS, type OperationId } from "../protocol/operations";
import type { Output, Status } from "../protocol/operations/call";
import { statusOf } from "../protocol/operations/operation";
import type { Context } from "./context";

/** A view can hold secrets and is out of date at once, so no cache may keep it. */
export const NO_STORE = { "Cache-Control": "no-store" } as const;
export const JSON_HEADERS = { ...NO_STORE, "Content-Type": "application/json" } as const;
const REPLAYED = "Idempotent-Replayed";

/** For a response that is made with `c.json` or `c.body`. */
export function markReplay(c: Context, { isReplay }: { isReplay?: boolean }): void {
  if (isReplay) c.header(REPLAYED, "true");
}

/** The success that an operation declares. */
export type Success<Id extends OperationId> = Response &
  TypedResponse<Output<Id>, Status<Id> & StatusCode, "json">;

/** Like `c.json`, for a body that a room has serialized. The tests hold each one to its schema. */
export function respond<Id extends OperationId>(
  id: Id,
  { body, isReplay }: { body: BodyInit | null; isReplay?: boolean },
): Success<Id> {
  const headers = isReplay ? { ...JSON_HEADERS, [REPLAYED]: "true" } : JSON_HEADERS;
  return new Response(body, { status: statusOf(OPERATIONS[id]), headers }) as Success<Id>;
}
