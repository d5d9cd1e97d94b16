/** The one place where a call is validated, whether it came by REST, over a socket or from a bot. */

import type * as z from "zod";
import { refuseInvalid, whyTooDeep, withoutNulls } from "../parsing";
import { type FieldError, isRefusal, type Refusal } from "../problems";
import { OPERATIONS, type OperationId } from ".";
import { type Call, callOf, type Parts } from "./call";
import { jsonBodyOf, type Operation } from "./operation";

type Place = FieldError["in"];

/** Checks each part that a call has, and stops at the first faulty one. */
export function parseParts(
  operation: Operation,
  sent: Partial<Record<Place, unknown>>,
): Partial<Record<Place, object>> | Refusal {
  const { query, params, headers } = operation.request;
  const schemas = [
    ["query", query],
    ["path", params],
    ["header", headers],
    ["body", jsonBodyOf(operation)],
  ] as const;
  const tooDeep = whyTooDeep(sent.body);
  if (tooDeep) return tooDeep;
  const valid: Partial<Record<Place, object>> = {};
  for (const [place, schema] of schemas) {
    if (!schema || sent[place] === undefined) continue;
    const part = parsePart(place, schema, sent[place]);
    if (isRefusal(part)) return part;
    valid[place] = part;
  }
  return valid;
}

export function parsePart<Schema extends z.ZodObject>(
  place: Place,
  schema: Schema,
  sent: unknown,
): z.output<Schema> | Refusal {
  const fields = withoutNulls(schema, sent);
  const result = schema.safeParse(fields);
  return result.success ? result.data : refuseInvalid(place, result.error, fields);
}

/** `input` has the operation's path, query and body fields side by side, as in the SDK. */
export function parseCall<Id extends OperationId>(
  id: Id,
  gameId: string,
  input: object,
): { call: Call<Id>; narrate?: string } | Refusal {
  const operation: Operation = OPERATIONS[id];
  const { params, query } = operation.request;
  const placeOf = (name: string): Place =>
    name !== "gameId" && has(params, name) ? "path" : has(query, name) ? "query" : "body";
  const fieldsIn = (place: Place): object =>
    Object.fromEntries(Object.entries(input).filter(([name]) => placeOf(name) === place));

  const path = { ...fieldsIn("path"), gameId };
  const valid = parseParts(operation, { path, query: fieldsIn("query"), body: fieldsIn("body") });
  if (isRefusal(valid)) return valid;
  // Each has passed its schema, which TypeScript can't follow through the loop.
  const parts = { param: valid.path, query: valid.query, json: valid.body } as Parts<Id>;
  return { call: callOf(id, parts), narrate: parts.query.narrate };
}

function has(schema: z.ZodObject | undefined, name: string): boolean {
  return schema !== undefined && Object.hasOwn(schema.shape, name);
}
