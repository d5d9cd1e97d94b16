import { OPERATIONS, type OperationId } from "../protocol/operations";
import { isRefusal, PROBLEMS, type Problem, type Refusal } from "../protocol/problems";
import type { Reply } from "../room/messages";

/** Tokens travel in a header, never in a cookie, so any origin may call the API. */
export const CORS_HEADERS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "*",
} as const;

/** A view can hold secrets and is out of date at once, so no cache may keep it. */
const JSON_HEADERS = {
  ...CORS_HEADERS,
  "Content-Type": "application/json",
  "Cache-Control": "no-store",
} as const;

export function jsonResponse(json: string, status = 200, more?: Record<string, string>): Response {
  return new Response(json, {
    status,
    headers: more ? { ...JSON_HEADERS, ...more } : JSON_HEADERS,
  });
}

/** A room's reply as an operation's response. */
export function respond(
  { type }: { type: OperationId },
  reply: Reply,
  headers?: Record<string, string>,
): Response | Refusal {
  if (isRefusal(reply)) return reply;
  const more = reply.isReplay ? { ...headers, "Idempotent-Replayed": "true" } : headers;
  return jsonResponse(reply.json, OPERATIONS[type].status, more);
}

export function problemResponse(
  { refused: code, detail, errors }: Refusal,
  requestId: string,
  more?: Record<string, string>,
): Response {
  const [status, advice] = PROBLEMS[code];
  const problem: Problem = {
    type: `urn:barbarossa:problem:${code}`,
    title: code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " "),
    status,
    code,
    detail: detail ?? advice,
    requestId,
    errors,
  };
  return jsonResponse(JSON.stringify(problem), status, {
    "Content-Type": "application/problem+json",
    ...(status === 401 && { "WWW-Authenticate": "Bearer" }),
    ...(status === 429 && { "Retry-After": "10" }),
    ...(status === 503 && { "Retry-After": "1" }),
    ...more,
  });
}
