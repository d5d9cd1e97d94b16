import { z } from "@hono/zod-openapi";
import { LIMITS } from "../limits";
import type { Operation } from "./operation";

const RANDOM_UUID =
  /^[\da-fA-F]{8}-[\da-fA-F]{4}-4[\da-fA-F]{3}-[89abAB][\da-fA-F]{3}-[\da-fA-F]{12}$/;

const NewcomerHeaders = z.object({
  "Idempotency-Key": z
    .string()
    .regex(RANDOM_UUID, "Must be a random (version 4) UUID, since your token is derived from it.")
    .optional()
    .describe(
      "A random (version 4) UUID. A repeat with the same key gives the same seat and token, so keep the key as secret as the token.",
    ),
});

const SeatHeaders = z.object({
  "Idempotency-Key": z
    .string()
    .min(1)
    .max(LIMITS.idempotencyKeyLength)
    .optional()
    .describe(
      "Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game.",
    ),
});

export function headersOf({ method, access, headers }: Operation): z.ZodObject | undefined {
  if (method === "get") return headers;
  return (access === "newcomer" ? NewcomerHeaders : SeatHeaders).extend(headers?.shape ?? {});
}
