/** A request as the rules see it, whatever carried it. Nothing here knows HTTP. */

import type * as z from "zod";
import type { OPERATIONS, OperationId } from ".";

type RequestOf<Id extends OperationId> = (typeof OPERATIONS)[Id]["request"];
type JsonOf<Part> = Part extends { content: { "application/json": { schema: infer Schema } } }
  ? Schema
  : never;

/** What a schema lets through. A part that is missing, or takes nothing, adds no field. */
type Fields<Schema> = [Schema] extends [z.ZodObject<infer Shape>]
  ? keyof Shape extends never
    ? object
    : z.output<Schema>
  : object;
type Part<Id extends OperationId, Name extends string> =
  RequestOf<Id> extends Record<Name, infer Value> ? Value : undefined;

/** An operation's request once it has passed its schemas, under Hono's names for the parts. */
export type Parts<Id extends OperationId> = {
  param: Fields<Part<Id, "params">> & { gameId?: string };
  query: Fields<Part<Id, "query">> & { narrate?: string };
  json: Part<Id, "body"> extends { content: { "application/json": { schema: infer Schema } } }
    ? Fields<Schema>
    : object;
};

type Calls = {
  [Id in OperationId]: { type: Id } & Omit<Parts<Id>["param"], "gameId"> &
    Omit<Parts<Id>["query"], "narrate"> &
    Parts<Id>["json"];
};

/** The operation's id, with its path, query and body fields side by side, but for `gameId` and `narrate`. */
export type Call<Id extends OperationId = OperationId> = Calls[Id];

type Responses<Id extends OperationId> = (typeof OPERATIONS)[Id]["responses"];

/** The status of an operation's success. */
export type Status<Id extends OperationId> = keyof Responses<Id>;

/** The JSON body of an operation's success. */
export type Output<Id extends OperationId> = z.output<JsonOf<Responses<Id>[Status<Id>]>>;

/** Stored receipts hash this very object, so its fields must stay in this order. */
export function callOf<Id extends OperationId>(
  type: Id,
  { param, query, json }: Omit<Parts<Id>, "json"> & { json?: Parts<Id>["json"] },
): Call<Id> {
  const { gameId: _gameId, ...path } = param;
  const { narrate: _narrate, ...choices } = query;
  // TypeScript can't follow `Id` through the spread.
  return { type, ...path, ...choices, ...json } as Call<Id>;
}
