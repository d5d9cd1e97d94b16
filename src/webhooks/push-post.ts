/** A Web Push: encrypted for the browser (RFC 8291), and signed for its push service (RFC 8292). */

import { encryptNotification } from "@block65/webcrypto-web-push";
import { sign } from "hono/jwt";
import type { Env } from "../platform/env";
import { pushKeyOf } from "../platform/push-key";
import { RecentMap } from "../platform/recent-map";
import type { PushSubscription } from "../protocol/push";
import type { Occasion } from "../rpc/webhook-parts";
import { deliver, type Failure } from "./post";

const WEEK_SECONDS = 604_800;
const TOKEN_SECONDS = 43_200;

/** Apple asks that a token be renewed no more than hourly. */
const tokens = new RecentMap<{ header: string; renewAt: number }>(100);

/** Null if the service has taken it. */
export async function postPush(
  env: Env,
  subscription: PushSubscription,
  { push, deadline }: Occasion,
  cancel: AbortSignal,
): Promise<Failure | null> {
  const secondsLeft = deadline
    ? Math.ceil((Date.parse(deadline) - Date.now()) / 1000)
    : WEEK_SECONDS;
  const headers = {
    Authorization: await authorization(
      env,
      new URL(subscription.endpoint).origin,
      `https://${new URL(push.url).host}`,
    ),
    "Content-Encoding": "aes128gcm",
    "Content-Type": "application/octet-stream",
    TTL: `${Math.min(WEEK_SECONDS, Math.max(1, secondsLeft))}`,
    // It replaces this game's last push, if the phone hasn't fetched that yet.
    Topic: push.gameId,
    Urgency: "high",
  };
  const body = await encrypt(subscription, JSON.stringify(push));
  const failure = await deliver(subscription.endpoint, { headers, body }, cancel);
  return failure?.status === 404 ? { kind: "gone" } : failure;
}

/** Throws if the subscription's keys are faulty. */
export function encrypt({ endpoint, keys }: PushSubscription, text: string): Promise<Uint8Array> {
  return encryptNotification(
    { endpoint, keys, expirationTime: null },
    new TextEncoder().encode(text),
  );
}

/** The push library's own signing refuses `http`, which `WEBHOOK_TARGETS=any` allows. */
async function authorization(env: Env, aud: string, sub: string): Promise<string> {
  const now = Math.floor(Date.now() / 1000);
  const kept = tokens.get(`${aud} ${sub}`);
  if (kept && now < kept.renewAt) return kept.header;
  const { publicKey, privateKey } = await pushKeyOf(env);
  const token = await sign({ aud, sub, exp: now + TOKEN_SECONDS }, { ...privateKey, alg: "ES256" });
  const header = `vapid t=${token}, k=${publicKey}`;
  tokens.set(`${aud} ${sub}`, { header, renewAt: now + TOKEN_SECONDS / 2 });
  return header;
}
