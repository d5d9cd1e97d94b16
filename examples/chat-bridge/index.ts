/** Runs tables for group chats, with no storage, no timer and no rule. See docs/apps.md. */

import { receiveAppWebhook } from "barbarossa/webhooks";
import { readMessage } from "./chat";
import type { Env } from "./env";
import { obey } from "./messages";
import { relay } from "./updates";

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname === "/game") {
      return receiveAppWebhook(request, env.WEBHOOK_SECRET, {
        onUpdate: (update) => relay(env, update),
      });
    }
    const message = pathname === "/chat" && (await readMessage(request, env));
    if (!message) return new Response(null, { status: 404 });
    await obey(env, message);
    return new Response(null, { status: 204 });
  },
};
