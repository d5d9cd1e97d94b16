import * as z from "./zod";

/** `.nullable()` on a named schema would make the shared component nullable everywhere. */
export function orNull<Schema extends z.ZodType>(schema: Schema): z.ZodUnion<[Schema, z.ZodNull]> {
  return z.union([schema, z.null()]);
}

export const Time = z.iso.datetime();

/** An RFC 3339 time in UTC. */
export type Time = string;

export const FileBytes = z.string().openapi({ format: "binary", description: "The file's bytes." });
