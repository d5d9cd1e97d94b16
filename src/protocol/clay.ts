import { FORMS } from "../clay/lumps";
import { LIMITS } from "./limits";
import * as z from "./zod";

const number = z.number().min(-LIMITS.clayNumber).max(LIMITS.clayNumber);
const extent = z.number().min(0).max(LIMITS.clayNumber);
const triple = (each: z.ZodNumber) => z.array(each).length(3, "Must be three numbers: x, y and z.");

const NEEDS = { roll: ["path", "thickness"], other: ["at", "size"] } as const;
const LACKS = { roll: ["at", "size", "turn"], other: ["path", "thickness"] } as const;

/** It is one flat schema, since generated SDKs stumble on unions. */
export const Lump = z
  .strictObject({
    form: z
      .enum(FORMS)
      .openapi("LumpForm", { description: "The kind of lump." })
      .describe(
        "A `roll` has `path` and `thickness`. Any other has `at`, `size` and perhaps `turn`.",
      ),
    at: triple(number).optional().describe("Its centre."),
    size: triple(extent)
      .optional()
      .describe(
        "Its whole extent on x, y and z, before it is turned. A cylinder stands on y, and a cone points up.",
      ),
    turn: triple(number).optional().describe("Degrees about x, then y, then z."),
    path: z
      .array(triple(number))
      .min(2)
      .max(LIMITS.rollPoints)
      .optional()
      .describe(
        "The points that a roll passes smoothly through. One that ends where it began is a ring.",
      ),
    thickness: extent.optional().describe("A roll's diameter."),
    isHollow: z.boolean().optional().describe("Whether it is carved out of the lumps before it."),
  })
  .superRefine((lump, context) => {
    const kind = lump.form === "roll" ? "roll" : "other";
    const isSet = (name: keyof typeof lump): boolean => lump[name] !== undefined;
    for (const name of NEEDS[kind].filter((each) => !isSet(each)))
      context.addIssue({ code: "custom", path: [name], message: `A ${lump.form} needs this.` });
    for (const name of LACKS[kind].filter(isSet)) {
      const message = `A ${lump.form} has only \`${NEEDS[kind].join("` and `")}\`${kind === "other" ? ", and perhaps `turn`" : ""}.`;
      context.addIssue({ code: "custom", path: [name], message });
    }
  })
  .openapi("Lump", { description: "One lump of clay." });

const ClayView = z
  .strictObject({
    around: z
      .number()
      .min(-360)
      .max(360)
      .optional()
      .describe("Degrees from the front toward the right. 20 by default."),
    above: z.number().min(-90).max(90).optional().describe("Degrees above level. 15 by default."),
  })
  .openapi("ClayView", { description: "Where a piece is seen from." });

export const Clay = z
  .strictObject({
    lumps: z.array(Lump).min(1).max(LIMITS.lumps).describe("They blend, in this order."),
    view: ClayView.optional().describe("Where its picture is taken from."),
  })
  .openapi("Clay", {
    description:
      "A sculpture as data. x is to the right, y up and z toward the viewer, in any unit: the piece is fitted to its picture.",
  });

export type Clay = z.infer<typeof Clay>;
