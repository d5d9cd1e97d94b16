/**
 * The main module under `barbarossa serve`. It stands in for Cloudflare's edge: it serves the static
 * pages, and tells the Worker who is asking. The Worker itself is the bundle that would be deployed.
 */

import { discardBody } from "../http/middleware/unread-body";
import worker, * as exported from "../index";
import type { Env } from "../platform/env";
import { clientAddress } from "./client-address";
import { findPage, servePage } from "./pages";
import type { Site } from "./site";
import { isWakeRequest, makeWakeable, wake } from "./wake";

// The Durable Object classes.
export * from "../index";

makeWakeable(exported);

/** What `src/cli/workerd-config.ts` binds, beyond wrangler.toml. */
interface SelfhostEnv extends Env {
  readonly SELFHOST_SITE: Site;
  readonly SELFHOST_FILES: Fetcher;
  readonly SELFHOST_TRUST_PROXY: boolean;
  readonly SELFHOST_WAKE_KEY: string;
}

export default {
  async fetch(incoming, env, ctx): Promise<Response> {
    if (isWakeRequest(incoming, env.SELFHOST_WAKE_KEY)) return wake(incoming, env);

    const page = findPage(env.SELFHOST_SITE, incoming);
    if (page) {
      await discardBody(incoming);
      return servePage(page, incoming, env.SELFHOST_FILES);
    }

    const original = incoming.headers.get("MF-Original-URL");
    const url = original ? atOriginOf(original, incoming.url) : undefined;
    if (url === null) {
      await discardBody(incoming);
      return new Response("MF-Original-URL must be a full http(s) URL.\n", { status: 400 });
    }
    // The headers of an incoming request can't be changed, but those of a copy can.
    const request = url ? new Request(url, incoming) : new Request(incoming);
    request.headers.set("CF-Connecting-IP", clientAddress(incoming, env.SELFHOST_TRUST_PROXY));
    return worker.fetch(request, env, ctx);
  },
} satisfies ExportedHandler<SelfhostEnv>;

/** The path stays, so that the header can't lead a request past a proxy's rules for paths. */
function atOriginOf(original: string, url: string): string | null {
  try {
    const { origin } = new URL(original);
    const path = url.slice(url.indexOf("/", "http://".length));
    return origin.startsWith("http") ? origin + path : null;
  } catch {
    return null;
  }
}
