import { getOpenApiMetadata } from "@asteasolutions/zod-to-openapi";
import type { RouteConfig } from "@hono/zod-openapi";
import { jsonBodyOf, type Operation, problemsOf, statusOf } from "../operations/operation";
import { FILE_BODY, NoFields } from "../operations/request";
import { PROBLEMS, Problem, type ProblemCode } from "../problems";

/** Bodies from a real game, by operationId, and then by `request` or a status. */
export type Examples = Record<string, Record<string, unknown> | undefined>;

const SECURITY: Record<Operation["access"], string[]> = {
  newcomer: ["appKey", "none"],
  anyone: [],
  seat: ["seatToken", "appKey"],
  viewer: ["seatToken", "appKey", "operatorSecret", "none"],
  app: ["appKey"],
  operator: ["operatorSecret"],
};

function securityOf({ access, byOperator, needsToken }: Operation): RouteConfig["security"] {
  return [...SECURITY[access], ...(byOperator ? ["operatorSecret"] : [])]
    .filter((scheme) => !(needsToken && scheme === "appKey"))
    .map((scheme) => (scheme === "none" ? {} : { [scheme]: [] }));
}

const header = (description: string) => ({ description, schema: { type: "string" } }) as const;
const RETRY_AFTER = { "Retry-After": header("The seconds to wait before trying again.") };

/** Response headers, by the operationId or the status that has them. */
const HEADERS: Record<string, Record<string, ReturnType<typeof header>> | undefined> = {
  createGame: { Location: header("The new game's path.") },
  getMedia: {
    "Cache-Control": header("Public and immutable: a URL's file never changes."),
    ETag: header("Names the file, for `If-None-Match` and `If-Range`."),
  },
  openSocket: {
    "Sec-WebSocket-Protocol": header(
      "`barbarossa.v2` or `barbarossa.v1`, if one was offered. Of both, a seat gets the first and a spectator the second.",
    ),
  },
  401: { "WWW-Authenticate": header("Always `Bearer`.") },
  429: RETRY_AFTER,
  503: RETRY_AFTER,
};

/** A route as the spec shows it: with its security, its failures and its examples. */
export function documented(
  operationId: string,
  operation: Operation,
  examples: Examples,
): RouteConfig {
  const { method, path, tag, summary, description, request } = operation;
  const seen = examples[operationId] ?? {};
  return {
    operationId,
    method,
    path,
    tags: [tag],
    summary,
    description,
    security: securityOf(operation),
    request: { ...request, body: bodyOf(operation, seen.request) },
    responses: {
      ...operation.responses,
      [statusOf(operation)]: successOf(operationId, operation, seen[statusOf(operation)]),
      ...failuresOf(operation, seen),
    },
  };
}

type Body = NonNullable<RouteConfig["request"]>["body"];
type Responses = RouteConfig["responses"];

function bodyOf(operation: Operation, example: unknown): Body {
  const body = jsonBodyOf(operation);
  if (!body) return operation.request.body && FILE_BODY;
  if (body === NoFields) return undefined;
  const content = { "application/json": { schema: body, example } };
  return { required: !body.safeParse({}).success, content };
}

function successOf(operationId: string, operation: Operation, example: unknown): Responses[string] {
  const { description, content = {} } = operation.responses[statusOf(operation)] ?? {};
  const [first] = Object.values(content);
  const replayed = header("`true` if the key was seen before, and nothing was done.");
  return {
    description: (first ? getOpenApiMetadata(first.schema).description : description) ?? "",
    headers:
      operation.method === "get"
        ? HEADERS[operationId]
        : { ...HEADERS[operationId], "Idempotent-Replayed": replayed },
    content:
      first &&
      Object.fromEntries(Object.keys(content).map((type) => [type, { ...first, example }])),
  };
}

function failuresOf(operation: Operation, seen: Record<string, unknown>): Responses {
  const codesByStatus = new Map<number, ProblemCode[]>();
  for (const code of problemsOf(operation)) {
    const [status] = PROBLEMS[code];
    codesByStatus.set(status, [...(codesByStatus.get(status) ?? []), code]);
  }
  const responses = [...codesByStatus].map(([status, codes]) => [
    status,
    {
      description: codes.map((code) => `- \`${code}\`: ${PROBLEMS[code][1]}`).join("\n"),
      "x-problem-codes": codes,
      headers: HEADERS[status],
      content: { "application/problem+json": { schema: Problem, example: seen[status] } },
    },
  ]);
  return Object.fromEntries(responses);
}
