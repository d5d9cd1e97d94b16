/** The browser has one subscription, which each seat that wants pushes gives to its game. */

import { client, isRefused, tokens } from "../session/seats";
import { aboutServer } from "../session/server";
import { kept } from "../session/storage";
import { language, texts } from "../shared/language";
import { choices, choose } from "./choices";

/** The endpoint that all those games have been given. */
const givenEndpoint = kept("push endpoint", "");

/** Null if the server sends no pushes. */
export async function serverKey(): Promise<string | null> {
  return (await aboutServer()).pushKey;
}

/** A page served over plain HTTP can't, and on iOS only a Home Screen app can. */
export function canSubscribe(): boolean {
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

async function subscribe(key: string): Promise<PushSubscription> {
  const { title } = texts().game.alerts;
  await navigator.serviceWorker.register(`/service-worker.js?${new URLSearchParams({ title })}`);
  const { pushManager } = await navigator.serviceWorker.ready;
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const held = await pushManager.getSubscription();
  const heldKey = new Uint8Array(held?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (held && heldKey.join() === applicationServerKey.join()) return held;
  await held?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function give(gameId: string, subscription: PushSubscription): Promise<void> {
  const { endpoint } = subscription;
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await client()
    .game(gameId, tokens.peek()[gameId])
    .setPush({ subscription: { endpoint, keys: { p256dh, auth } }, narrate: language.peek() });
}

/** If the subscription is a new one, the other games get it too. */
async function renew(gameId: string): Promise<void> {
  const key = await serverKey();
  if (!key) return;
  const subscription = await subscribe(key);
  await give(gameId, subscription);
  if (!choices.peek()[gameId]) choose(gameId, true);
  if (givenEndpoint.peek() === subscription.endpoint) return;
  for (const [id, isWanted] of Object.entries(choices.peek())) {
    if (!isWanted || id === gameId) continue;
    await give(id, subscription).catch((error) => {
      if (!isRefused(error)) throw error;
    });
  }
  givenEndpoint.value = subscription.endpoint;
}

/** A lock keeps a slow renewal, in this tab or another, from undoing a later `stopPushes`. */
export async function startPushes(gameId: string): Promise<void> {
  await navigator.locks.request("push", () => renew(gameId));
}

export async function stopPushes(gameId: string): Promise<void> {
  await navigator.locks.request("push", async () => {
    await client().game(gameId, tokens.peek()[gameId]).removePush();
    choose(gameId, false);
  });
}

/** For when the player is looking at the game, and so has been called. */
export async function closeNotifications(gameId: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: gameId })) ?? []) shown.close();
}
