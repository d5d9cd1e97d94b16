import { ROUTES } from "./generated/routes.js";
import type { OperationId } from "./operations.js";
import { problemIn } from "./problem.js";

export interface Connection {
  readonly baseUrl: string;
  readonly token?: string;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
}

type Fields = Record<string, unknown>;

/** Takes an operation's path and query fields out of `fields`; what is left is its body. */
export function locate(baseUrl: string, id: OperationId, fields: Fields): [URL, Fields] {
  const rest = { ...fields };
  const take = (name: string): unknown => {
    const value = rest[name];
    delete rest[name];
    return value;
  };
  const path = ROUTES[id].path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(take(name))),
  );
  const url = new URL(baseUrl.replace(/\/+$/, "") + path);
  for (const name of ROUTES[id].query) {
    const value = take(name);
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return [url, rest];
}

export async function request<Result>(
  { baseUrl, token }: Connection,
  id: OperationId,
  fields: Fields,
  { signal }: CallOptions = {},
): Promise<Result> {
  const { method } = ROUTES[id];
  const [url, json] = locate(baseUrl, id, fields);
  const headers = new Headers(token === undefined ? {} : { Authorization: `Bearer ${token}` });
  const body = method === "GET" ? undefined : JSON.stringify(json);
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(url, { method, headers, body, signal });
  if (!response.ok) throw await problemIn(response);
  return (await response.json()) as Result;
}
