import type { ClientOptions, Connection } from "./connection.js";
import { ROUTES } from "./generated/routes.js";
import type { OperationId } from "./operations.js";
import { ownProblem, type Problem, ProblemError, problemIn } from "./problem.js";
import { retrying, watchdog } from "./retry.js";
import { actingSocketFor, goesBySocket } from "./socket-actions.js";

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** A fresh one by default. Give your own to retry a write even after your program restarts. */
  readonly idempotencyKey?: string;
}

/** Longer than the longest long poll. */
const ATTEMPT_MS = 30_000;
/** Enough for the largest file on a poor mobile connection. */
const UPLOAD_MS = 300_000;

const NEED_SECRET: OperationId[] = ["createGame", "rematch", "findMatch", "listGames"];

type Fields = Record<string, unknown>;

/** Takes an operation's path and query fields out of `fields`; what is left is its body. */
export function locate(
  { baseUrl, narrate }: ClientOptions,
  id: OperationId,
  fields: Fields,
): [URL, Fields] {
  const rest = { ...fields };
  const take = (name: string): unknown => {
    const value = rest[name];
    delete rest[name];
    return value;
  };
  const path = ROUTES[id].path.replace(/\{(\w+)\}/g, (_, name: string) =>
    pathSegment(name, String(take(name))),
  );
  const url = new URL(baseUrl.replace(/\/+$/, "") + path);
  for (const name of ROUTES[id].query) {
    const value = take(name) ?? (name === "narrate" ? narrate : undefined);
    if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
  }
  return [url, rest];
}

/** A URL would drop the id "", "." or "..", and so name another route. */
function pathSegment(name: string, id: string): string {
  if (name === "gameId" && !/[\p{L}\p{N}]/u.test(id)) {
    const detail = `${JSON.stringify(id)} is not a game id. An id is 10 letters and digits.`;
    throw ownProblem("game_not_found", 404, detail);
  }
  if (/^\.{0,2}$/.test(id)) throw ownProblem("invalid_request", 400, `"${id}" is not a ${name}.`);
  return encodeURIComponent(id);
}

export function authorization({ token }: Connection): Record<string, string> {
  return token === undefined ? {} : { Authorization: `Bearer ${token}` };
}

/** Every attempt at a write carries the same key, so the server applies it once at most. */
export async function request<Result>(
  connection: Connection,
  id: OperationId,
  fields: Fields,
  { signal, idempotencyKey }: CallOptions = {},
): Promise<Result> {
  const { retryForMs = 60_000, fetch: send = fetch } = connection;
  const { method } = ROUTES[id];
  const [url, { file, ...json }] = locate(connection, id, fields);
  const headers = new Headers(authorization(connection));
  const body = method === "GET" ? undefined : ((file as BodyInit) ?? JSON.stringify(json));
  if (connection.createSecret && NEED_SECRET.includes(id)) {
    headers.set("Create-Secret", connection.createSecret);
  }
  const key = body && (idempotencyKey ?? randomKey());
  if (key) {
    headers.set("Content-Type", file ? "application/octet-stream" : "application/json");
    headers.set("Idempotency-Key", key);
  }

  let attempts = 0;
  const attempt = async (): Promise<Result> => {
    attempts += 1;
    const answer = attempts === 1 && key && (await bySocket(connection, id, fields, key, signal));
    if (answer) return answer as Result;
    const guard = watchdog(file ? UPLOAD_MS : ATTEMPT_MS, signal);
    try {
      const response = await send(url, { method, headers, body, signal: guard.signal });
      // A deleted game can't remember its key, so a retry that finds it gone has succeeded.
      const isGone = id === "deleteGame" && attempts > 1 && response.status === 404;
      if (response.status === 204 || isGone) return undefined as Result;
      if (!response.ok) throw await problemIn(response);
      return (await response.json()) as Result;
    } finally {
      guard.end();
    }
  };
  return retrying(attempt, retryForMs, signal);
}

/** The body of a success. Undefined if the seat has no socket to act on, or that gave no answer. */
async function bySocket(
  connection: Connection,
  operationId: OperationId,
  { gameId, ...fields }: Fields,
  idempotencyKey: string,
  signal?: AbortSignal,
): Promise<object | undefined> {
  if (!goesBySocket(operationId)) return undefined;
  const input = { ...fields, narrate: fields.narrate ?? connection.narrate };
  const socket = actingSocketFor(connection, gameId);
  const answer = await socket?.send({ operationId, input, idempotencyKey }, signal);
  signal?.throwIfAborted();
  if (!answer || answer.status < 400) return answer?.body;
  throw new ProblemError(answer.body as Problem, (answer.retryAfterSeconds ?? 0) * 1000);
}

/** A version 4 UUID. A page served over plain HTTP has no `crypto.randomUUID`. */
export function randomKey(): string {
  const nibbles = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx".replace(/[xv]/g, (slot, at: number) => {
    const nibble = (nibbles[at] ?? 0) % 16;
    return (slot === "v" ? 8 + (nibble % 4) : nibble).toString(16);
  });
}
