import { getOpenApiMetadata } from "@asteasolutions/zod-to-openapi";
import { type RouteConfig, z } from "@hono/zod-openapi";
import { FileBytes } from "../fields";
import { GameId } from "../ids";
import { headersOf } from "../operations/headers";
import { GAME, type Operation, problemsOf } from "../operations/operation";
import { PROBLEMS, Problem, type ProblemCode } from "../problems";

/** Bodies from a real game, by operationId, and then by `request` or a status. */
export type Examples = Record<string, Record<string, unknown> | undefined>;

const GameParams = z.object({
  gameId: GameId.describe("The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted."),
});

const SECURITY: Record<Operation["access"], RouteConfig["security"]> = {
  newcomer: [],
  anyone: [],
  seat: [{ seatToken: [] }],
  viewer: [{ seatToken: [] }, {}],
};

const header = (description: string) => ({ description, schema: { type: "string" } }) as const;
const RETRY_AFTER = { "Retry-After": header("The seconds to wait before trying again.") };

/** Response headers, by the operationId or the status that has them. */
const HEADERS: Record<string, Record<string, ReturnType<typeof header>> | undefined> = {
  createGame: { Location: header("The new game's path.") },
  getMedia: { "Cache-Control": header("Public and immutable: a URL's file never changes.") },
  openSocket: { "Sec-WebSocket-Protocol": header("`barbarossa.v1`, if it was offered.") },
  401: { "WWW-Authenticate": header("Always `Bearer`.") },
  429: RETRY_AFTER,
  503: RETRY_AFTER,
};

export function routeOf(
  operationId: string,
  operation: Operation,
  examples: Examples,
): RouteConfig {
  const { method, path, tag, summary, description, params, query } = operation;
  const seen = examples[operationId] ?? {};
  return {
    operationId,
    method,
    path,
    tags: [tag],
    summary,
    description,
    security: SECURITY[operation.access],
    request: {
      params: path.startsWith(GAME) ? GameParams.extend(params?.shape ?? {}) : params,
      query,
      headers: headersOf(operation),
      body: bodyOf(operation, seen.request),
    },
    responses: {
      [operation.status]: successOf(operationId, operation, seen[operation.status]),
      ...failuresOf(operation, seen),
    },
  };
}

type Body = NonNullable<RouteConfig["request"]>["body"];
type Responses = RouteConfig["responses"];

function bodyOf({ takesFile, body }: Operation, example: unknown): Body {
  if (takesFile)
    return { required: true, content: { "application/octet-stream": { schema: FileBytes } } };
  if (!body) return undefined;
  const content = { "application/json": { schema: body, example } };
  return { required: !body.safeParse({}).success, content };
}

function successOf(operationId: string, operation: Operation, example: unknown): Responses[string] {
  const { method, response: schema, responseTypes = ["application/json"] } = operation;
  const replayed = header("`true` if the key was seen before, and nothing was done.");
  return {
    description: getOpenApiMetadata(schema).description ?? "",
    headers:
      method === "get"
        ? HEADERS[operationId]
        : { ...HEADERS[operationId], "Idempotent-Replayed": replayed },
    content: Object.fromEntries(responseTypes.map((type) => [type, { schema, example }])),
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
