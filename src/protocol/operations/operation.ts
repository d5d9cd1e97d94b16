import type { RouteConfig } from "@hono/zod-openapi";
import type * as z from "zod";
import type { BODIES, BodyName } from "../bodies";
import type { ProblemCode } from "../problems";
import { GAME } from "./request";

export const TAGS = {
  Table: "Opening a game, and who sits at it.",
  Hosting: "The host's tools.",
  Sculpting: "Making the riddles.",
  Play: "Moving, asking, guessing and throwing lightning.",
  Watching: "Reading a game, as a player or a spectator.",
  Webhooks: "Having a game's updates posted to your server, or pushed to a browser.",
  Apps: "One key and one webhook for a service with many users.",
  Operator: "For whoever runs the server.",
  Server: "What belongs to no game.",
} as const;

type Content = Partial<Record<string, { schema: z.ZodType }>>;

interface Success {
  readonly description: string;
  readonly bodyName?: BodyName;
}

/** A route of @hono/zod-openapi, with who may call it and how it can fail. */
export interface Operation {
  readonly method: "get" | "post" | "put" | "patch" | "delete";
  readonly path: string;
  readonly tag: keyof typeof TAGS;
  readonly summary: string;
  readonly description: string;
  /**
   * `newcomer` is given a token, `seat` needs one, `viewer` may send one, `anyone` ignores it. An
   * app's key can stand for a token. `app` needs such a key, and `operator` the operator's secret.
   */
  readonly access: "newcomer" | "seat" | "viewer" | "anyone" | "app" | "operator";
  /** Whether the operator may make this seat's write, in any game. */
  readonly byOperator?: true;
  /** Whether it takes a seat's own token, and no app's key. */
  readonly needsToken?: true;
  /** For a JSON body that may be larger than others. Such bodies have a rate limit of their own. */
  readonly largeBodyBytes?: number;
  readonly request: {
    readonly params?: z.ZodObject;
    readonly query: z.ZodObject;
    readonly headers?: z.ZodObject;
    readonly body?: { content: Content & { "application/json"?: { schema: z.ZodObject } } };
  };
  /** The successes, the usual one first. The spec adds the failures, from `problemsOf`. */
  readonly responses: Record<number, Success & { content?: Content }>;
  /** The codes that are particular to it. */
  readonly problems: readonly ProblemCode[];
}

/** Checks a route's fields, and keeps their exact types for its handler. */
export function defineOperation<Route extends Operation & RouteConfig>(route: Route): Route {
  return route;
}

/** A success with a JSON body. It has the schema's type, and the spec adds the schema itself. */
export function json<Name extends BodyName, Type extends string = "application/json">(
  bodyName: Name,
  type = "application/json" as Type,
): Success & { content: Record<NoInfer<Type>, { schema: (typeof BODIES)[Name] }> } {
  const content = { [type]: {} } as Record<Type, { schema: (typeof BODIES)[Name] }>;
  return { description: "", bodyName, content };
}

export function jsonBodyOf({ request }: Operation): z.ZodObject | undefined {
  return request.body?.content["application/json"]?.schema;
}

export function statusOf({ responses }: Operation): number {
  return Number(Object.keys(responses)[0]);
}

/** Every code that an operation can answer with. */
export function problemsOf(operation: Operation): ProblemCode[] {
  const { method, path, access, request, problems } = operation;
  const codes: ProblemCode[] = ["invalid_request", ...problems, "internal_error", "unavailable"];
  if (path.startsWith(GAME)) codes.push("game_not_found");
  if (path.startsWith("/v1")) codes.push("rate_limited");
  if (access === "seat" || access === "viewer")
    codes.push("unauthorized", "seat_removed", "token_replaced");
  if (access === "newcomer") codes.push("token_replaced", "unauthorized");
  if (access === "app" || access === "operator") codes.push("unauthorized");
  if (access === "operator") codes.push("no_operator");
  if (method !== "get") codes.push("idempotency_key_reused", "body_stalled");
  if (jsonBodyOf(operation)) codes.push("body_too_large", "unsupported_media_type");
  else if (request.body) codes.push("file_too_large", "unsupported_file", "invalid_file");
  return [...new Set(codes)];
}
