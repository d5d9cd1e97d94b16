/** Every failure ends here, and leaves as RFC 9457 problem JSON. */

import type { ErrorHandler, Hono } from "hono";
import { ConfigError } from "../platform/config";
import { log } from "../platform/logging";
import { isRefusal, problemOf, type Refusal, refuse, refuseFields } from "../protocol/problems";
import type { AppEnv, Context } from "./context";
import { JSON_HEADERS } from "./responses";

const HEADERS: Record<number, Record<string, string> | undefined> = {
  401: { "WWW-Authenticate": "Bearer" },
  429: { "Retry-After": "10" },
  503: { "Retry-After": "1" },
};

/** A refusal on its way to `onError`. Its `cause`, if any, goes to the log alone. */
export class ProblemError extends Error {
  readonly refusal: Refusal;
  readonly headers: Record<string, string>;

  constructor(refusal: Refusal, options?: ErrorOptions & { headers?: Record<string, string> }) {
    super(refusal.refused, options);
    this.refusal = refusal;
    this.headers = options?.headers ?? {};
  }
}

export function orThrow<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new ProblemError(value);
  return value;
}

export const onError: ErrorHandler<AppEnv> = (error, c) => {
  if (error instanceof ProblemError) return problemResponse(c, error.refusal, error);
  const code = error instanceof ConfigError ? "unavailable" : "internal_error";
  return problemResponse(c, refuse(code), { cause: error });
};

export function onNotFound(c: Context, { router }: Hono<AppEnv>): Response {
  const allowed = ["GET", "POST", "PUT", "PATCH", "DELETE"].filter((method) =>
    router.match(method, c.req.path)[0].some(([[, route]]) => route.method === method),
  );
  if (allowed.length === 0) return problemResponse(c, refuse("route_not_found"));
  const detail = `This route takes ${allowed.join(", ")}, not ${c.req.method}.`;
  return problemResponse(c, refuse("method_not_allowed", detail), {
    headers: { Allow: allowed.join(", ") },
  });
}

/** It is logged under the request id that the client is given. */
function problemResponse(
  c: Context,
  refusal: Refusal,
  { cause, headers: own }: { cause?: unknown; headers?: Record<string, string> } = {},
): Response {
  const { refused: code, retryAfterSeconds } = refusal;
  const problem = problemOf(forApp(c, refusal), crypto.randomUUID());
  const { status, requestId } = problem;
  const { operationId, gameId } = c.var;
  log({ event: "problem", requestId, operationId, gameId, status, code }, cause);

  const headers = {
    ...JSON_HEADERS,
    "Content-Type": "application/problem+json",
    ...HEADERS[status],
    ...own,
    ...(retryAfterSeconds && { "Retry-After": `${retryAfterSeconds}` }),
  };
  return new Response(JSON.stringify(problem), { status, headers });
}

export function unauthorized(detail: string): ProblemError {
  return new ProblemError(refuse("unauthorized", detail));
}

export function badField(pointer: string, code: string, detail: string): ProblemError {
  return new ProblemError(refuseFields({ in: "body", pointer, code, detail }));
}

/** A room can't tell an app's key from a token, so its advice would speak of tokens. */
function forApp({ var: { app } }: Context, refusal: Refusal): Refusal {
  if (!app || refusal.refused !== "unauthorized" || refusal.detail) return refusal;
  const detail = app.user
    ? "This user has no seat in this game."
    : "Your key alone reaches only the games that it created.";
  return { ...refusal, detail };
}
