import { OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import { FileBytes } from "./fields";
import { GameId } from "./ids";
import { OPERATIONS } from "./operations";
import { headersOf } from "./operations/headers";
import { GAME, type Operation, problemsOf, TAGS } from "./operations/operation";
import { PROBLEMS, Problem, type ProblemCode } from "./problems";
import { StreamClose } from "./streams";

const INTRODUCTION = `An online table for Barbarossa, Klaus Teuber's game of clay riddles (unofficial).

Create a game, let others join, and start it. From then on \`game.waiting\` says what the table waits for and \`game.you.legalActions\` what you may do, so a client needs no rule of its own. Every write answers with the events that it caused and the game after them. R1 to R25 are the rules in the project's docs/rules.md.

Fields, event types and problem codes will be added: ignore those that you don't know.`;

const GameParams = z.object({
  gameId: GameId.describe("The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted."),
});

const header = (description: string) => ({ description, schema: { type: "string" } }) as const;

const SECURITY: Record<Operation["access"], RouteConfig["security"]> = {
  newcomer: [],
  anyone: [],
  seat: [{ seatToken: [] }],
  viewer: [{ seatToken: [] }, {}],
};

/** The OpenAPI document, from the schemas that validate requests. */
export function buildSpec(version: string): object {
  const app = new OpenAPIHono();
  app.openAPIRegistry.registerComponent("securitySchemes", "seatToken", {
    type: "http",
    scheme: "bearer",
    description: "The `token` that `createGame` or `joinGame` gave you. It holds one seat.",
  });
  app.openAPIRegistry.register("StreamClose", StreamClose);
  for (const [operationId, operation] of Object.entries(OPERATIONS)) {
    app.openAPIRegistry.registerPath(routeOf(operationId, operation));
  }
  return app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Barbarossa",
      version,
      description: INTRODUCTION,
      license: { name: "MIT", url: "https://opensource.org/license/mit" },
    },
    servers: [{ url: "/", description: "The server that this document came from." }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
  });
}

function routeOf(operationId: string, operation: Operation): RouteConfig {
  const { method, path, tag, summary, description, params, query, body } = operation;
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
      body: operation.takesFile
        ? { required: true, content: { "application/octet-stream": { schema: FileBytes } } }
        : body && {
            required: !body.safeParse({}).success,
            content: { "application/json": { schema: body } },
          },
    },
    responses: { ...successOf(operationId, operation), ...failuresOf(operation) },
  };
}

function successOf(operationId: string, operation: Operation): RouteConfig["responses"] {
  const { method, status, response, responseTypes = ["application/json"] } = operation;
  const headers = {
    ...(operationId === "createGame" && { Location: header("The new game's path.") }),
    "Idempotent-Replayed": header("`true` if the key was seen before, and nothing was done."),
  };
  return {
    [status]: {
      description: response.meta()?.description ?? "Success.",
      headers: method === "get" ? undefined : headers,
      content: Object.fromEntries(responseTypes.map((type) => [type, { schema: response }])),
    },
  };
}

function failuresOf(operation: Operation): RouteConfig["responses"] {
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
      headers: [429, 503].includes(status)
        ? { "Retry-After": header("The seconds to wait.") }
        : undefined,
      content: { "application/problem+json": { schema: Problem } },
    },
  ]);
  return Object.fromEntries(responses);
}
