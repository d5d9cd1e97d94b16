/** Mends two habits of the generator that would otherwise show in every SDK. */

import { getRefId } from "@asteasolutions/zod-to-openapi";
import { z } from "@hono/zod-openapi";
import type { Document } from "./document";

/**
 * The named schemas, innermost first and as they were declared. Left to itself, the generator gives
 * a component the description of whichever field uses it first.
 */
export function namedSchemasIn(
  value: unknown,
  found = new Map<string, z.ZodType>(),
): Map<string, z.ZodType> {
  if (typeof value !== "object" || value === null) return found;
  const isSchema = value instanceof z.ZodType;
  const name = isSchema ? getRefId(value) : undefined;
  if (name && found.has(name)) return found;
  for (const inner of Object.values(isSchema ? value.def : value)) namedSchemasIn(inner, found);
  // A wrapper such as `.optional()` borrows the name of the schema inside it.
  if (isSchema && name && !found.has(name)) found.set(name, asDeclared(value));
  return found;
}

/** `.describe()` makes a copy, which remembers its parent. */
function asDeclared(schema: z.ZodType): z.ZodType {
  const { parent } = schema._zod;
  return parent instanceof z.ZodType && getRefId(parent) ? asDeclared(parent) : schema;
}

/** In OpenAPI 3.1 a `$ref` may have a description. Under `allOf`, SDKs would wrap it in a new type. */
export function tidy(document: object): Document {
  return JSON.parse(JSON.stringify(document), (_key, node) => {
    const [reference, notes] = node?.allOf ?? [];
    if (reference?.$ref) return { ...reference, description: notes?.description };
    if (node?.in && node.schema)
      return { ...node, schema: { ...node.schema, description: undefined } };
    return node;
  });
}
