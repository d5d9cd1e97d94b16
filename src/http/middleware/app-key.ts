import { keptAccount, readAccount } from "../../platform/app-accounts";
import { LIMITS } from "../../protocol/limits";
import type { Operation } from "../../protocol/operations/operation";
import type { Account } from "../../rpc/app";
import { hashAppKey, KEY_PREFIX, parseBearer, USER, userSecret } from "../app-keys";
import type { Context, Middleware } from "../context";
import { unauthorized } from "../problem";
import { callObject } from "../rooms";
import { hashToken } from "./credentials";
import { asTry } from "./wrong-tries";

/** Checks an app's key. From here on its user is a caller like any other, whose network is the app. */
export function appKey({ access, needsToken }: Operation): Middleware {
  return async (c, next) => {
    const bearer = c.get("token");
    if (!bearer?.startsWith(KEY_PREFIX)) {
      if (access === "app")
        throw unauthorized("Send your app's key as `Authorization: Bearer <key>`.");
      return next();
    }
    if (needsToken)
      throw unauthorized("An app's key opens no stream. Use the seat's token, or a webhook.");
    const { key = "", appId, user = null } = parseBearer(bearer) ?? {};
    if (user !== null && !USER.test(user))
      throw unauthorized(
        `After the dot, a user is 1 to ${LIMITS.appUserLength} letters, digits, - or _.`,
      );
    const account = await accountFor(c, appId, hashAppKey(key));

    const token = userSecret(account, user);
    c.set("app", { account, user });
    c.set("token", token);
    c.set("caller", {
      ...c.get("caller"),
      tokenHash: hashToken(token),
      network: `app ${account.id}`,
    });
    return next();
  };
}

async function accountFor(
  c: Context,
  appId: string | undefined,
  keyHash: string,
): Promise<Account> {
  const kept = appId && keptAccount(c.env, appId);
  if (kept && kept.keyHash === keyHash) return kept;
  // Asking opens the app's object, so it counts as a try.
  return asTry(c, `app ${keyHash}`, async () => {
    const account = appId && (await callObject(() => readAccount(c.env, appId), true));
    if (account && account.keyHash === keyHash) return account;
    throw unauthorized(
      "No app has this key. It may have been replaced: ask the server's operator.",
    );
  });
}
