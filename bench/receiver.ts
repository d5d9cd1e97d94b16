import { randomUUID } from "node:crypto";
import { serveFetch } from "../scripts/fetch-server.js";
import { createClient, type GameEvent } from "../src/client/index.js";
import { createWebhookSecret, receiveAppWebhook, receiveWebhook } from "../src/client/webhooks.js";
import type { OurTable } from "./game.js";

/** The variables that let a server make apps, and post to loopback. */
export const WEBHOOK_VARS = { WEBHOOK_TARGETS: "any", OPERATOR_SECRET: randomUUID() };

/** What a seat's deliveries and an app's have in common. */
interface Delivery {
  readonly id: string;
  readonly gameId: string;
  readonly events: GameEvent[];
}

export interface Receiver {
  /** What `setWebhook` needs. */
  readonly webhook: { readonly url: string; readonly secret: string };
  /** What `setAppWebhook` needs. */
  readonly appWebhook: Receiver["webhook"];
  stop(): Promise<void>;
}

/** Receives webhooks on loopback. `onDelivery` may give a response of its own. */
export async function startReceiver(
  onDelivery: (delivery: Delivery) => unknown,
): Promise<Receiver> {
  const secret = createWebhookSecret();
  const { url, close } = await serveFetch((request) =>
    request.url.endsWith("/app")
      ? receiveAppWebhook(request, secret, { onUpdate: onDelivery })
      : receiveWebhook(request, secret, onDelivery),
  );
  return { webhook: { url, secret }, appWebhook: { url: `${url}/app`, secret }, stop: close };
}

/** Makes an app, with a webhook if one is given, and returns its key. */
export async function createApp(baseUrl: string, webhook?: Receiver["webhook"]): Promise<string> {
  const client = createClient({ baseUrl });
  const { key } = await client.operator(WEBHOOK_VARS.OPERATOR_SECRET).createApp({ name: "Bench" });
  if (webhook) await client.app(key).setAppWebhook(webhook);
  return key;
}

/** Gives each of a table's seats a webhook. */
export function setWebhooks(
  baseUrl: string,
  { gameId, tokens }: OurTable,
  { webhook }: Pick<Receiver, "webhook">,
): Promise<unknown> {
  const client = createClient({ baseUrl });
  return Promise.all(tokens.map((token) => client.game(gameId, token).setWebhook(webhook)));
}
