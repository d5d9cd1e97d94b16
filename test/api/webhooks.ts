/** A stand-in for every receiver. Nothing connects: the Worker and its objects share this `fetch`. */

import { env, runInDurableObject } from "cloudflare:test";
import { vi } from "vitest";
import { ok } from "./api";
import { parseMessage } from "./contract";

export const secret = `whsec_${"A".repeat(32)}`;
const posts = [];
/** By game id, a status to answer with whatever the URL. */
export const statuses = new Map();

// The URL's path is the status for a delivery, and its query the status for a challenge.
vi.stubGlobal("fetch", async (url, { body, headers }) => {
  const { pathname, search } = new URL(url);
  const { type, timestamp, data } = JSON.parse(body);
  if (type === "webhook.verify") {
    const status = Number(search.slice(1) || 200);
    return Response.json(parseMessage("WebhookVerification", body).data, { status });
  }
  posts.push({
    ...data,
    type,
    url,
    id: headers["webhook-id"],
    timestamp,
    body,
    bytes: new Blob([body]).size,
  });
  return new Response(null, { status: statuses.get(data.gameId) ?? Number(pathname.slice(1)) });
});

export const postsTo = ({ gameId }) => posts.filter((post) => post.gameId === gameId);

export const hook = (seat, status, more) =>
  ok("setWebhook", {
    ...seat,
    key: crypto.randomUUID(),
    body: { url: `https://receiver.test/${status}`, secret, after: 0, ...more },
  });
export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 20 });
export const webhookOf = (seat) => ok("getWebhook", seat);
export const objectOf = ({ gameId }) => env.WEBHOOKS.getByName(gameId);
export const inWebhooks = (table, use) =>
  runInDurableObject(objectOf(table), (_, ctx) => use(ctx.storage));

/** Changes what is stored of each of a game's webhooks. */
export const edit = (table, fields) =>
  inWebhooks(table, ({ kv }) => {
    for (const [key, webhook] of [...kv.list({ prefix: "webhook " })])
      kv.put(key, { ...webhook, ...fields });
  });
