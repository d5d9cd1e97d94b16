/** Receiving webhooks. It is apart from the rest, which needs no dependency. */

import { Webhook } from "standardwebhooks";
import type {
  AppDeletion,
  AppDelivery,
  AppGameRef,
  AppUpdate,
  WebhookDelivery,
  WebhookUpdate,
  WebhookVerification,
} from "./generated/schema.js";

/** One `game.updated`. `Metadata` is the type of what you gave `setWebhook`. */
export interface Delivery<Metadata = unknown> extends Omit<WebhookUpdate, "metadata"> {
  /** Its `webhook-id`. A retry has the same, with the same events. */
  readonly id: string;
  readonly metadata: Metadata;
}

/**
 * Answers a post to your webhook's URL. It refuses one that isn't signed with your secret, echoes a
 * challenge, and hands an update to `onDelivery`. That may return a response of its own, such as a
 * 410. If it throws, so does this, and the server will post the update again.
 *
 * @example
 * export default {
 *   fetch: (request, env) =>
 *     receiveWebhook(request, env.WEBHOOK_SECRET, ({ events }) => console.log(events)),
 * };
 */
export function receiveWebhook<Metadata = unknown>(
  request: Request,
  secret: string,
  onDelivery: (delivery: Delivery<Metadata>) => unknown,
): Promise<Response> {
  return receive(request, secret, (post, id) => {
    if (post.type !== "game.updated") return undefined;
    return onDelivery({ ...post.data, id, metadata: post.data.metadata as Metadata });
  });
}

/** Each is given its post's `webhook-id` as `id`. A retry has the same, with the same events. */
export interface AppHandlers {
  onUpdate(update: AppUpdate & { readonly id: string }): unknown;
  onDeleted?(game: AppGameRef & { readonly id: string }): unknown;
}

/**
 * The same for the URL that you gave `setAppWebhook`.
 *
 * @example
 * receiveAppWebhook(request, secret, { onUpdate: ({ label, events }) => post(label, events) });
 */
export function receiveAppWebhook(
  request: Request,
  secret: string,
  handlers: AppHandlers,
): Promise<Response> {
  return receive(request, secret, (post, id) => {
    if (post.type === "app.game.updated") return handlers.onUpdate({ ...post.data, id });
    return post.type === "app.game.deleted"
      ? handlers.onDeleted?.({ ...post.data, id })
      : undefined;
  });
}

/** A later server may post other types, and `handle` must let them pass. */
async function receive(
  request: Request,
  secret: string,
  handle: (post: Post, id: string) => unknown,
): Promise<Response> {
  const post = await verified(request, new Webhook(secret));
  if (!post) return new Response("The signature is wrong, or too old.\n", { status: 401 });
  if (post.type === "webhook.verify") return Response.json(post.data);
  const answer = await handle(post, request.headers.get("webhook-id") ?? "");
  return answer instanceof Response ? answer : new Response(null, { status: 204 });
}

/** A new secret for `setWebhook`. One can serve all the webhooks of a receiver. */
export function createWebhookSecret(): string {
  return `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;
}

type Post = WebhookVerification | WebhookDelivery | AppDelivery | AppDeletion;

async function verified(request: Request, verifier: Webhook): Promise<Post | undefined> {
  const body = new Uint8Array(await request.arrayBuffer());
  try {
    return verifier.verify(body, Object.fromEntries(request.headers)) as Post;
  } catch {
    return undefined;
  }
}
