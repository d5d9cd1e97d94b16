/** Each isolate keeps the apps' accounts for under a minute, so that a move seldom waits for one. */

import { waitUntil } from "cloudflare:workers";
import { LIMITS } from "../protocol/limits";
import type { Account } from "../rpc/app";
import type { Env } from "./env";
import { RecentMap } from "./recent-map";

const KEPT_MS = 55_000;
/** From this age on, a use also reads it again, in the background. */
const RENEW_MS = 25_000;

const kept = new RecentMap<{ account: Account; readAt: number; isRenewing?: boolean }>(LIMITS.apps);

export function keptAccount(env: Env, appId: string): Account | undefined {
  const entry = kept.get(appId);
  if (!entry || Date.now() - entry.readAt >= KEPT_MS) return undefined;
  if (Date.now() - entry.readAt >= RENEW_MS && !entry.isRenewing) {
    entry.isRenewing = true;
    // If this fails, the first use after the entry has lapsed will say so.
    waitUntil(readAccount(env, appId).catch(() => {}));
  }
  return entry.account;
}

/** Null if there is no such app. */
export async function readAccount(env: Env, appId: string): Promise<Account | null> {
  const readAt = Date.now();
  const account = await env.APPS.getByName(appId).account();
  if (!account) kept.delete(appId);
  else if (readAt >= (kept.get(appId)?.readAt ?? 0)) kept.set(appId, { account, readAt });
  return account;
}

export async function accountOf(env: Env, appId: string): Promise<Account | null> {
  return keptAccount(env, appId) ?? readAccount(env, appId);
}

export function forgetAccount(appId: string): void {
  kept.delete(appId);
}
