/** The messages of the subprotocol `barbarossa.v2`. */

import { ActionId } from "./actions";
import { LIMITS } from "./limits";
import { SeatHeaders } from "./operations/request";
import * as z from "./zod";

/** These carry a file or a deck, give out a token or end the socket's game, so they go by REST alone. */
const REST_ONLY = [
  "uploadImage",
  "uploadModel",
  "rematch",
  "recoverSeat",
  "replaceToken",
  "deleteGame",
  "setDeck",
] as const;

export type SocketActionId = Exclude<ActionId, (typeof REST_ONLY)[number]>;

export const SOCKET_ACTION_IDS: SocketActionId[] = ActionId.exclude(REST_ONLY).options;

const id = z.string().min(1).max(LIMITS.idempotencyKeyLength);

export const SocketAction = z
  .strictObject({
    id: id.describe("Any text. The answer repeats it."),
    operationId: z
      .string()
      .pipe(z.enum(SOCKET_ACTION_IDS))
      .openapi({ "x-extensible-enum": SOCKET_ACTION_IDS })
      .describe(`Any \`ActionId\` but ${REST_ONLY.map((each) => `\`${each}\``).join(", ")}.`),
    input: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("The operation's path, query and body fields side by side, without `gameId`."),
    idempotencyKey: SeatHeaders.shape["Idempotency-Key"].describe(
      "As the header `Idempotency-Key`. A key that was used by REST is known here, and the reverse.",
    ),
  })
  .openapi("SocketAction", { description: "An action that a seat sends on `barbarossa.v2`." });

export const SocketAnswer = z
  .object({
    id: id.describe("The action's `id`. An update has none."),
    status: z.int().describe("The HTTP status that REST would give."),
    body: z
      .record(z.string(), z.unknown())
      .describe("The body that REST would give: the operation's response, or a `Problem`."),
    isReplay: z.boolean().optional().describe("As the header `Idempotent-Replayed`."),
    retryAfterSeconds: z.int().optional().describe("As the header `Retry-After`."),
  })
  .openapi("SocketAnswer", { description: "The answer to a `SocketAction`." });

export type SocketAnswer = z.infer<typeof SocketAnswer>;
