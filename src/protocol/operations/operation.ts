import { z } from "@hono/zod-openapi";
import { WaitingId } from "../ids";
import type { ProblemCode } from "../problems";

export const TAGS = {
  Table: "Opening a game, and who sits at it.",
  Sculpting: "Making the riddles.",
  Play: "Moving, asking, guessing and throwing lightning.",
  Watching: "Reading a game, as a player or a spectator.",
  Server: "What belongs to no game.",
} as const;

/** One operation of the API. Its route, its validation and its part of the spec follow from it. */
export interface Operation {
  readonly method: "get" | "post" | "put" | "patch" | "delete";
  readonly path: string;
  readonly tag: keyof typeof TAGS;
  readonly summary: string;
  readonly description: string;
  /** `newcomer` is given a token, `seat` needs one, `viewer` may send one, `anyone` ignores it. */
  readonly access: "newcomer" | "seat" | "viewer" | "anyone";
  /** The path's parameters, other than the game's id. */
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodObject;
  /** Whether the body is the bytes of a file. */
  readonly takesFile?: boolean;
  /** Beyond the Idempotency-Key that every write takes. */
  readonly headers?: z.ZodObject;
  readonly status: 101 | 200 | 201;
  /** JSON by default. */
  readonly responseTypes?: readonly string[];
  readonly response: z.ZodType;
  /** The codes that are particular to it; `problemsOf` adds the common ones. */
  readonly problems: readonly ProblemCode[];
}

export const GAME = "/v1/games/{gameId}";

export const DecisionQuery = z.strictObject({
  waitingId: WaitingId.optional().describe(
    "The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision.",
  ),
});

/** Every code that an operation can answer with. */
export function problemsOf(operation: Operation): ProblemCode[] {
  const { method, path, access, takesFile, problems } = operation;
  const codes: ProblemCode[] = ["invalid_request", ...problems, "internal_error"];
  if (path.startsWith(GAME)) codes.push("game_not_found");
  if (path.startsWith("/v1/games")) codes.push("rate_limited", "unavailable");
  if (access === "seat" || access === "viewer") codes.push("unauthorized", "seat_removed");
  if (method !== "get") codes.push("idempotency_key_reused");
  if (takesFile) codes.push("file_too_large", "unsupported_file", "invalid_file");
  else if (method !== "get") codes.push("body_too_large", "unsupported_media_type");
  return [...new Set(codes)];
}

/** A number in a query. `z.coerce` would also take "", "0x10" and "1e3". */
export function wholeNumber(min: number, max: number): z.ZodType<number> {
  return z.preprocess(
    (text) => (typeof text === "string" && /^-?\d+$/.test(text) ? Number(text) : text),
    z.int().min(min).max(max),
  );
}
