/** The one place where a call is validated, whether it came by REST, over a socket or from a bot. */

import type * as z from "zod";
import { refuseInvalid, whyTooDeep, withoutNulls } from "../parsing";
import { type FieldError, isRefusal, type Refusal } from "../problems";
import { OPERATIONS, type OperationId } from ".";
import { type Call, callOf, type Parts } from "./call";
import { jsonBodyOf, type Operation } from "./operation";
import { GameParams } from "./request";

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
    const part = parseUnlessEmpty(place, schema, sent[place]);
    if (isRefusal(part)) return part;
    valid[place] = part;
  }
  return valid;
}

/** Most parts of most calls are empty, and each schema needs to judge that only once. */
const whenEmpty = new WeakMap<z.ZodObject, object>();

function parseUnlessEmpty(place: Place, schema: z.ZodObject, sent: unknown): object | Refusal {
  if (!isEmpty(sent)) return parsePart(place, schema, sent);
  const part = whenEmpty.get(schema) ?? parsePart(place, schema, sent);
  if (!isRefusal(part)) whenEmpty.set(schema, part);
  return part;
}

function isEmpty(sent: unknown): boolean {
  return sent?.constructor === Object && Object.keys(sent).length === 0;
}

export function parsePart<Schema extends z.ZodObject>(
  place: Place,
  schema: Schema,
  sent: unknown,
): z.output<Schema> | Refusal {
  const result = schema.safeParse(sent);
  if (result.success) return result.data;
  // Few calls have a null where none may be, so they are looked for only now.
  const fields = withoutNulls(schema, sent);
  const again = fields === sent ? result : schema.safeParse(fields);
  return again.success ? again.data : refuseInvalid(place, again.error, fields);
}

/** `input` has the operation's path, query and body fields side by side, as in the SDK. */
export function parseCall<Id extends OperationId>(
  id: Id,
  gameId: string,
  input: object,
): { call: Call<Id>; narrate?: string } | Refusal {
  const operation: Operation = OPERATIONS[id];
  const { params, query } = operation.request;
  const sent: Record<"path" | "query" | "body", [string, unknown][]> = {
    path: [],
    query: [],
    body: [],
  };
  for (const field of Object.entries(input)) {
    const [name] = field;
    const place =
      name !== "gameId" && has(params, name) ? "path" : has(query, name) ? "query" : "body";
    sent[place].push(field);
  }
  const valid = parseParts(operation, {
    // The game's id is known to be good, so a path with nothing else needs no check.
    path: params === GameParams ? undefined : { ...Object.fromEntries(sent.path), gameId },
    query: Object.fromEntries(sent.query),
    body: Object.fromEntries(sent.body),
  });
  if (isRefusal(valid)) return valid;
  // Each has passed its schema, which TypeScript can't follow through the loop.
  const parts = { param: valid.path ?? {}, query: valid.query, json: valid.body } as Parts<Id>;
  return { call: callOf(id, parts), narrate: parts.query.narrate };
}

function has(schema: z.ZodObject | undefined, name: string): boolean {
  return schema !== undefined && Object.hasOwn(schema.shape, name);
}
