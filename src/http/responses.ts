import { PROBLEMS, type Problem, type Refusal } from "../protocol/problems";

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
    ...(status === 503 && { "Retry-After": "1" }),
    ...more,
  });
}
