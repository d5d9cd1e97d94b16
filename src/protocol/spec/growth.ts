/** Shapes the responses so that an SDK generated today can read those of a later server. */

import { PROBLEMS } from "../problems";
import type { Schema } from "./document";

/** Generated enums throw on a value that they don't know, so these are declared as strings. */
const GROWING_ENUMS = ["ActionId", "EndReason", "ConsentKind", "LumpForm"];

const UNKNOWN_EVENT = "#/components/schemas/UnknownEvent";

export function leaveRoomToGrow(schemas: Record<string, object>): void {
  const named = (name: string): Schema => schemas[name] ?? {};
  for (const name of GROWING_ENUMS) {
    const { enum: values = [], description, ...rest } = named(name);
    const known = values.map((value) => `\`${value}\``).join(", ");
    const text = `${description} So far one of ${known}; more may be added.`;
    schemas[name] = { ...rest, description: text, "x-extensible-enum": values };
  }
  Object.assign(named("Problem").properties?.code ?? {}, {
    "x-extensible-enum": Object.keys(PROBLEMS),
  });

  const { oneOf, discriminator } = named("GameEvent");
  const mapping = discriminator?.mapping ?? {};
  const { seq, at, byClock, text, isPrivate } = named("TurnEndedEvent").properties ?? {};
  const type = { type: "string", description: "What happened." };
  const base = {
    type: "object",
    description: "What every event has, whatever its type.",
    properties: { seq, at, byClock, type, text, isPrivate },
    required: ["seq", "at", "byClock", "type"],
  };
  schemas.EventBase = base;
  schemas.UnknownEvent = {
    ...base,
    description:
      "An event of a type that was added after this document was written. Show its `text`, or skip it.",
    properties: { ...base.properties, type: { ...type, not: { enum: Object.keys(mapping) } } },
    // This adds nothing. But if every member of a union is a plain object, Redocly's Java seals the
    // union and throws on a new type. With `anyOf` here, TypeScript could no longer narrow events.
    oneOf: [{ $ref: "#/components/schemas/EventBase" }],
  };
  // First, because an SDK that meets an unmapped type tries the members in order.
  oneOf?.unshift({ $ref: UNKNOWN_EVENT });
  // Mapped, so that TypeScript still narrows the others by `type`.
  mapping.unknown = UNKNOWN_EVENT;
}
