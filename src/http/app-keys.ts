/** An app's key is `app_`, the app's id and a secret. All that an app holds is derived here. */

import { codeFrom } from "../protocol/base32";
import { derive } from "../protocol/digest";
import { LIMITS } from "../protocol/limits";
import type { Account } from "../rpc/app";

export const KEY_PREFIX = "app_";
const ID_LENGTH = 10;
const BEARER = new RegExp(`^(${KEY_PREFIX}([0-9A-Z]{${ID_LENGTH}})[0-9a-f]{64})(?:\\.(.*))?$`);
export const USER: RegExp = new RegExp(`^[\\w-]{1,${LIMITS.appUserLength}}$`);

export function appIdFrom(secret: string): string {
  return codeFrom(derive("app id", secret), ID_LENGTH);
}

export function appKeyFrom(appId: string, secret: string): string {
  return KEY_PREFIX + appId + derive("app key", appId, secret);
}

export function hashAppKey(key: string): string {
  return derive("app key hash", key);
}

export function parseBearer(
  bearer: string,
): { key: string; appId: string; user?: string } | undefined {
  const [, key, appId, user] = BEARER.exec(bearer) ?? [];
  return key && appId ? { key, appId, user } : undefined;
}

/** What a user's requests carry in place of a token. It never leaves the server. */
export function userSecret({ secret }: Account, user: string | null): string {
  return derive("app user", secret, user ?? "");
}
