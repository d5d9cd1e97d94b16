import { z } from "@hono/zod-openapi";
import type { OperationId } from "../protocol/operations";
import { headersOf } from "../protocol/operations/headers";
import type { Operation } from "../protocol/operations/operation";
import { type FieldError, isRefusal, type Refusal, refuseFields } from "../protocol/problems";
import { readJson } from "./body";
import type { Context, Valid } from "./context";

const NO_FIELDS = z.strictObject({});
const MOST_ERRORS = 20;

/**
 * Checks a request against the very schemas that the spec is made from. This stands in for the
 * validators of @hono/zod-openapi, which stop at the first faulty part, answer broken JSON in plain
 * text, and skip a body that has no Content-Type.
 */
export function validator<Id extends OperationId>(
  type: Id,
  operation: Operation,
): (c: Context) => Promise<Valid<Id> | Refusal> {
  const { params, query = NO_FIELDS, body = NO_FIELDS } = operation;
  const hasJson = operation.method !== "get" && !operation.takesFile;
  const headers = headersOf(operation);
  const headerNames = Object.keys(headers?.shape ?? {});

  return async (c) => {
    const errors: FieldError[] = [];
    const check = (part: FieldError["in"], schema: z.ZodObject, input: unknown) => {
      const result = schema.safeParse(input, { reportInput: true });
      if (result.error) errors.push(...result.error.issues.flatMap((each) => explain(part, each)));
      return result.data;
    };

    const json = hasJson ? await readJson(c.req.raw) : undefined;
    if (isRefusal(json)) return json;
    const sent = Object.fromEntries(headerNames.map((name) => [name, c.req.header(name)]));
    const validHeaders = (headers && check("header", headers, sent)) ?? {};
    const call = {
      type,
      ...(params && check("path", params, c.req.param())),
      ...(c.req.url.includes("?") && check("query", query, c.req.query())),
      ...(json && check("body", body, json.value)),
    };
    if (errors.length > 0) return refuseFields(...errors.slice(0, MOST_ERRORS));
    return { call, headers: validHeaders } as Valid<Id>;
  };
}

function explain(part: FieldError["in"], issue: z.core.$ZodIssue): FieldError[] {
  const error = (path: PropertyKey[], code: string, detail: string): FieldError => ({
    in: part,
    pointer: path.map((step) => `/${escapeStep(String(step))}`).join(""),
    code,
    detail,
  });
  if (issue.code === "unrecognized_keys") {
    const detail = "There is no such field. Check its spelling, or leave it out.";
    return issue.keys.map((key) => error([...issue.path, key], "unknown_field", detail));
  }
  if (issue.input === undefined) return [error(issue.path, "required", "This field is required.")];
  const code = issue.code === "custom" ? "invalid_value" : issue.code;
  return [error(issue.path, code, issue.message.replace(/\.?$/, "."))];
}

/** RFC 6901 */
function escapeStep(step: string): string {
  return step.slice(0, 100).replaceAll("~", "~0").replaceAll("/", "~1");
}
