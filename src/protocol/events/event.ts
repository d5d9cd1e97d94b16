import { Time } from "../fields";
import { PlayerId } from "../ids";
import * as z from "../zod";

const envelope = {
  seq: z.int().describe("The event's number in its game, from 1 with no gap."),
  at: Time.describe("When it happened."),
  byClock: z.boolean().describe("True if a deadline set it off, false if a request did."),
  actorId: PlayerId.nullable().describe(
    "The player whose action set it off. Null for the clock, a newcomer or a host who doesn't play, and in events from before release 1.1.",
  ),
  byOperator: z
    .boolean()
    .optional()
    .describe("True if the server's operator set it off. Otherwise it is left out."),
};

const narration = {
  text: z
    .string()
    .nullable()
    .optional()
    .describe(
      "With `narrate`, the event in a line of plain text, or null if it isn't worth telling.",
    ),
  isPrivate: z
    .boolean()
    .optional()
    .describe("With `narrate`, whether you are shown something here that a spectator isn't."),
};

export type Envelope = z.infer<z.ZodObject<typeof envelope>>;

/** Declares one type of event. The spec names `die_rolled` as `DieRolledEvent`. */
export function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
): z.ZodObject<typeof envelope & { type: z.ZodLiteral<Type> } & Shape & typeof narration> {
  const name = type.replace(/(?:^|_)(\w)/g, (_, initial: string) => initial.toUpperCase());
  return z
    .object({
      ...envelope,
      type: z.literal(type).describe("What happened."),
      ...shape,
      ...narration,
    })
    .openapi(`${name}Event`, { description });
}
