/** From JSON text to a value, and from zod's issues to a refusal. Nothing here knows HTTP. */

import { LIMITS } from "./limits";
import { type FieldError, type Refusal, refuseFields } from "./problems";
import * as z from "./zod";

const MOST_ERRORS = 20;

/** `null` reads as an empty object, as some generated clients send it for no body. */
export function parseJson(text: string): { value: unknown } | Refusal {
  try {
    return { value: JSON.parse(text) ?? {} };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refuseBody("invalid_json", `Send valid JSON. ${error.message}.`);
  }
}

export function whyTooDeep(body: unknown): Refusal | undefined {
  if (!isDeeperThan(LIMITS.bodyDepth, body)) return undefined;
  return refuseBody("too_deep", `Nest objects and arrays at most ${LIMITS.bodyDepth} deep.`);
}

/** Generated clients send null for an optional field that is not set. Where null is a value, it stays. */
export function withoutNulls(schema: z.core.$ZodType | undefined, value: unknown): unknown {
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  if (inner instanceof z.ZodArray && Array.isArray(value))
    return hasNull(value) ? value.map((item) => withoutNulls(inner.element, item)) : value;
  if (!(inner instanceof z.ZodObject) || Array.isArray(value) || !hasNull(value)) return value;
  const fields = Object.entries(value).flatMap(([name, given]) => {
    const field = Object.hasOwn(inner.shape, name) ? inner.shape[name] : undefined;
    const isUnset =
      given === null && field instanceof z.ZodOptional && !field.safeParse(null).success;
    return isUnset ? [] : [[name, withoutNulls(field, given)]];
  });
  return Object.fromEntries(fields);
}

export function refuseBody(code: string, detail: string): Refusal {
  return refuseFields({ in: "body", pointer: "", code, detail });
}

/** Names each field that is wrong in one part of a request. `input` is that part, as it was sent. */
export function refuseInvalid(part: FieldError["in"], error: z.ZodError, input: unknown): Refusal {
  const fieldError = (path: PropertyKey[], code: string, detail: string): FieldError => ({
    in: part,
    pointer: path.map((step) => `/${escapeStep(String(step))}`).join(""),
    code,
    detail,
  });
  const errors = error.issues.flatMap((issue) => {
    if (issue.code === "unrecognized_keys") {
      const detail = "There is no such field. Check its spelling, or leave it out.";
      return issue.keys.map((key) => fieldError([...issue.path, key], "unknown_field", detail));
    }
    if (issue.path.reduce((value, step) => Object(value)[step], input) === undefined) {
      return fieldError(issue.path, "required", "This field is required.");
    }
    const code = issue.code === "custom" ? "invalid_value" : issue.code;
    return fieldError(issue.path, code, issue.message.replace(/\.?$/, "."));
  });
  return refuseFields(...errors.slice(0, MOST_ERRORS));
}

/** Whether it is an object or a list with a null in it. It looks no deeper than a body may go. */
function hasNull(value: unknown, depth: number = LIMITS.bodyDepth): value is object {
  if (typeof value !== "object" || value === null) return false;
  return Object.values(value).some(
    (inner) => inner === null || (depth > 0 && hasNull(inner, depth - 1)),
  );
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** RFC 6901 */
function escapeStep(step: string): string {
  return step.slice(0, 100).replaceAll("~", "~0").replaceAll("/", "~1");
}
