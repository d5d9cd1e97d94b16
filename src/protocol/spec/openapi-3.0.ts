/** The spec again, for generators that read only OpenAPI 3.0, or that stumble on unions. */

import type { Document, Schema } from "./document";

type Schemas = Record<string, Schema>;

const nameIn = ($ref: string): string => $ref.replace("#/components/schemas/", "");

export function asOpenApi30({ webhooks: _, ...spec }: Document): Document {
  const schemas = withoutUnions(spec.components.schemas);
  const document = { ...spec, openapi: "3.0.3", components: { ...spec.components, schemas } };
  // Innermost first, so an object meets its fields as they will be.
  return JSON.parse(JSON.stringify(document), (key, node) => {
    if (key === "example") return undefined;
    // Given a schema, a generated client would wait for the stream's end, and parse it as JSON.
    if (key === "text/event-stream") return { schema: { type: "string", format: "binary" } };
    return node?.$ref || node?.anyOf || node?.type ? asSchema30(node, schemas) : node;
  });
}

function asSchema30(schema: Schema, schemas: Schemas): Schema {
  const { $ref, anyOf, type, description, items, properties, required } = schema;
  // In 3.0 a reference has no siblings. Our only `anyOf` is a reference or null.
  if ($ref) return { $ref };
  if (anyOf) return { allOf: anyOf.slice(0, 1), nullable: true, description };
  // With System.Text.Json, NSwag reads an enum by name only if it is not in a list.
  const values = items?.$ref && schemas[nameIn(items.$ref)]?.enum;
  if (values) return { ...schema, items: { type: "string", "x-extensible-enum": values } };
  if (Array.isArray(type)) return { ...schema, type: type[0], nullable: true };
  // Some generators make a required field refuse null, even if it is nullable.
  const neverNull = required?.filter((field) => !properties?.[field]?.nullable);
  return { ...schema, required: neverNull?.length ? neverNull : undefined };
}

/** Each union becomes one object, in place of its members. */
function withoutUnions(original: Schemas): Schemas {
  const { UnknownEvent: _unknown, EventBase: _base, ...schemas } = original;
  for (const [name, { description, discriminator }] of Object.entries(schemas)) {
    if (!discriminator) continue;
    const members = new Map<string, Schema>();
    for (const [tag, $ref] of Object.entries(discriminator.mapping)) {
      const member = schemas[nameIn($ref)];
      if (member) members.set(tag, member);
      delete schemas[nameIn($ref)];
    }
    schemas[name] = { description, ...merged(members, discriminator.propertyName) };
  }
  // An event of a later type promises no more than this.
  schemas.GameEvent = { ...schemas.GameEvent, required: original.EventBase?.required };
  return schemas;
}

/** An object with every member's fields. Its tag is a string, since a generated enum can't grow. */
function merged(members: Map<string, Schema>, tagField: string): Schema {
  const all = [...members.values()];
  const fields = [...new Set(all.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const properties = Object.fromEntries(fields.map((name) => [name, mergedField(members, name)]));
  const tags = [...members].map(([tag, { description }]) => `- \`${tag}\`: ${description}`);
  properties[tagField] = {
    type: "string",
    description: `It decides which other fields are present.\n\n${tags.join("\n")}`,
    "x-extensible-enum": [...members.keys()],
  };
  const required = fields.filter((name) => all.every((member) => member.required?.includes(name)));
  return { type: "object", properties, required };
}

/** A field that holds what any member's does, and says what it means in each. */
function mergedField(members: Map<string, Schema>, name: string): Schema {
  const shapes = new Map<string, Schema>();
  const tagsByMeaning = new Map<string | undefined, string[]>();
  for (const [tag, { properties }] of members) {
    if (!properties?.[name]) continue;
    const { description, ...shape } = properties[name];
    shapes.set(JSON.stringify(shape), shape);
    tagsByMeaning.set(description, [...(tagsByMeaning.get(description) ?? []), `\`${tag}\``]);
  }
  const meanings = [...tagsByMeaning].map(([meaning, tags]) =>
    tags.length === members.size ? meaning : `In ${tags.join(", ")}: ${meaning}`,
  );
  return { ...widest([...shapes.values()]), description: meanings.join("\n\n") };
}

/** Members differ in whether a field may be null, or in its enum. */
function widest(shapes: Schema[]): Schema | undefined {
  if (shapes.length === 1) return shapes[0];
  return shapes.find(({ anyOf, type }) => anyOf || Array.isArray(type)) ?? { type: "string" };
}
