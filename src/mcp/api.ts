/** The tools call the REST API through the SDK, inside this Worker. So they can do nothing that a client can't. */

import { type Client, createClient } from "../client/index.js";
import { configOf } from "../platform/config";
import type { Env } from "../platform/env";
import { derive } from "../protocol/digest";

export type Dispatch = (request: Request, env: Env) => Response | Promise<Response>;

/** One request from an assistant's host. */
export class Visit {
  readonly origin: string;
  readonly signal: AbortSignal;
  readonly #headers: Headers;
  readonly #env: Env;
  readonly #dispatch: Dispatch;

  constructor({ url, headers, signal }: Request, env: Env, dispatch: Dispatch) {
    this.origin = configOf(env).PUBLIC_URL ?? new URL(url).origin;
    this.signal = signal;
    this.#headers = headers;
    this.#env = env;
    this.#dispatch = dispatch;
  }

  /** `handle` is that of the seat whose call this is, if it has one yet. */
  client(handle?: string): Client {
    return createClient({
      baseUrl: this.origin,
      createSecret: this.#headers.get("Create-Secret") ?? undefined,
      retryForMs: 0,
      fetch: (url, init) => this.fetch(url, init, handle),
    });
  }

  async fetch(url: URL, init: RequestInit, handle?: string): Promise<Response> {
    const request = new Request(url, init);
    // A bot's picture is one of the static files, which the Worker doesn't serve.
    if (url.pathname.startsWith("/shapes/")) return this.#env.ASSETS.fetch(request);
    const address = this.#headers.get("CF-Connecting-IP");
    if (address) request.headers.set("CF-Connecting-IP", address);
    return this.#dispatch(request, this.#limitsFor(handle));
  }

  /** A host's users share a few addresses. Made-up handles still count against theirs, as wrong tokens. */
  #limitsFor(handle: string | undefined): Env {
    const { MCP_LIMIT, READ_LIMIT } = this.#env;
    const bySeat: RateLimit = {
      limit: ({ key }) => READ_LIMIT.limit({ key: handle ? derive("mcp", handle) : key }),
    };
    return { ...this.#env, ARRIVAL_LIMIT: MCP_LIMIT, CLAY_LIMIT: MCP_LIMIT, READ_LIMIT: bySeat };
  }
}
