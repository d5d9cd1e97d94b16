import { OpenAPIHono } from "@hono/zod-openapi";
import { TAGS } from "../operations/operation";
import { Problem } from "../problems";
import { StreamClose } from "../responses";
import { SocketAction, SocketAnswer } from "../socket-actions";
import { namedSchemasIn, tidy } from "./components";
import type { Document } from "./document";
import { leaveRoomToGrow } from "./growth";
import { WHOLE_OPERATIONS } from "./operations";
import { documented, type Examples } from "./route";
import { documentedWebhooks } from "./webhooks";

const INTRODUCTION = `An online table for Barbarossa, Klaus Teuber's game of clay riddles (unofficial).

Create a game, let others join, and start it. From then on \`game.waiting\` says what the table waits for and \`game.you.legalActions\` what you may do, so a client needs no rule of its own. Every write answers with the events that it caused and the game after them. R1 to R36 are the [rules](/docs/rules), which this server has as Markdown at /docs/rules.md. It also has a guide to [writing a client](/docs/clients), and [/llms.txt](/llms.txt) for a language model that plays.

In a request, null for an optional field is the same as leaving it out, unless the field says what null means.

Fields, event types, actions and problem codes will be added: ignore those that you don't know.`;

const BEARERS = {
  seatToken:
    "The `token` that `createGame`, `joinGame`, `findMatch` or `rematch` gave you. It holds one seat.",
  appKey:
    "An app's key, a dot, and the app's own id for a user: `KEY.USER`. It is that user's seat in whichever game the path names. `KEY` alone is a host who doesn't play, in the games that it created.",
  operatorSecret:
    "The server's `OPERATOR_SECRET`. In a game it reads as a spectator, and may withdraw, remove, end and delete.",
};

/** The OpenAPI document, from the schemas that validate requests. */
export function buildSpec(version: string, examples: Examples): Document {
  const app = new OpenAPIHono();
  const registry = app.openAPIRegistry;
  for (const [name, description] of Object.entries(BEARERS)) {
    registry.registerComponent("securitySchemes", name, {
      type: "http",
      scheme: "bearer",
      description,
    });
  }
  const webhooks = documentedWebhooks(examples);
  for (const [name, schema] of namedSchemasIn([
    WHOLE_OPERATIONS,
    Problem,
    StreamClose,
    SocketAction,
    SocketAnswer,
    webhooks,
  ])) {
    registry.register(name, schema);
  }
  for (const [operationId, operation] of Object.entries(WHOLE_OPERATIONS)) {
    registry.registerPath(documented(operationId, operation, examples));
  }
  // As paths, to be moved below. `registerWebhook` has them generated first, and their fields would
  // then describe the shared schemas.
  for (const webhook of webhooks) registry.registerPath(webhook);

  const document = app.getOpenAPI31Document({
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
  leaveRoomToGrow(document.components?.schemas ?? {});
  const paths = { ...document.paths };
  const posts = webhooks.map(({ path }) => [path, paths[`/${path}`]]);
  for (const { path } of webhooks) delete paths[`/${path}`];
  return tidy({ ...document, paths, webhooks: Object.fromEntries(posts) });
}
