/** The parts of a request that many operations share. */

import { FileBytes } from "../fields";
import { WaitingId } from "../ids";
import { NarrationLanguage } from "../languages";
import { LIMITS } from "../limits";
import * as z from "../zod";

export const GAME = "/v1/games/{gameId}";

export const GameParams = z.object({
  gameId: z
    .string()
    .min(1)
    .max(200)
    .openapi({ example: "7GK2M9XW4T" })
    .describe("The game. Any case, punctuation, and O, I or L for 0 or 1 are accepted."),
});

/** A query or a body that takes nothing. A stray field is more likely a typo than a wish. */
export const NoFields = z.strictObject({});

/** The query of whatever returns events or a game. */
export const ViewQuery = z.strictObject({
  narrate: NarrationLanguage.optional().describe(
    "A language, such as `en` or `zh-TW`. Each event and `waiting` then has a `text`, and each event `isPrivate`.",
  ),
});

export const DecisionQuery = z.strictObject({
  waitingId: WaitingId.optional().describe(
    "The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision.",
  ),
  ...ViewQuery.shape,
});

/** The IETF's draft writes the key as a string in quotes (RFC 9651). */
function unquoted(key: unknown): unknown {
  const quoted = typeof key === "string" && /^"((?:[^"\\]|\\["\\])*)"$/.exec(key);
  return quoted ? quoted[1]?.replace(/\\(.)/g, "$1") : key;
}

const IdempotencyKey = z.preprocess(unquoted, z.string().min(1).max(LIMITS.idempotencyKeyLength));

export const NewcomerHeaders = z.object({
  "Idempotency-Key": IdempotencyKey.optional().describe(
    "A random (version 4) UUID. A repeat with the same key gives the same seat and token, so keep the key as secret as the token. An app may send any text.",
  ),
});

export const SeatHeaders = z.object({
  "Idempotency-Key": IdempotencyKey.optional().describe(
    "Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game.",
  ),
});

export const CREATE_SECRET = {
  "Create-Secret": z
    .string()
    .max(LIMITS.idempotencyKeyLength)
    .optional()
    .describe(
      "Needed to open or look for a game, on a server whose operator has set such a secret.",
    ),
};

interface JsonBody<Schema> {
  required: true;
  content: { "application/json": { schema: Schema } };
}

/** It is marked as required so that it is always validated. A missing body reads as `{}`. */
export function jsonBody<Schema extends z.ZodObject>(schema: Schema): JsonBody<Schema> {
  return { required: true, content: { "application/json": { schema } } };
}

export const FILE_BODY = {
  required: true,
  content: { "application/octet-stream": { schema: FileBytes } },
};

/** A seat's write that takes nothing more. */
export const WRITE = {
  params: GameParams,
  query: ViewQuery,
  headers: SeatHeaders,
  body: jsonBody(NoFields),
};

/** A write outside any game that takes nothing more. */
export const PLAIN_WRITE = {
  query: NoFields,
  headers: z.object({
    "Idempotency-Key": IdempotencyKey.optional().describe(
      "Any text that you have not used before, such as a UUID. A repeat of a success then does nothing, and gets the first answer.",
    ),
  }),
  body: jsonBody(NoFields),
};

/** A read of a game that takes nothing more. */
export const READ = { params: GameParams, query: ViewQuery };

/** A number in a query. `z.coerce` would also take "", "0x10" and "1e3". */
export function wholeNumber(min: number, max: number): z.ZodType<number> {
  return z.preprocess(
    (text) => (typeof text === "string" && /^-?\d+$/.test(text) ? Number(text) : text),
    z.int().min(min).max(max),
  );
}

/** A boolean in a query, in any case, since Python writes `True`. */
export function trueOrFalse(): z.ZodType<boolean> {
  return z.preprocess((text) => z.stringbool().safeParse(text).data ?? text, z.boolean());
}
