/** What an app asks about itself. */

import { forgetAccount } from "../../platform/app-accounts";
import type { AppGameList } from "../../protocol/apps";
import { refuse } from "../../protocol/problems";
import type { Account, AppTarget, WebhookAnswer } from "../../rpc/app";
import type { Receipt } from "../../rpc/caller";
import type { Context, Handler } from "../context";
import { ProblemError, unauthorized } from "../problem";
import { markReplay, NO_STORE, respond } from "../responses";
import { inApp, writerOf } from "../rooms";
import { checkTarget, verify } from "./webhooks";

export const listAppGames: Handler<"listAppGames"> = async (c) => {
  const { account, user } = appOf(c);
  const query = { user, ...c.req.valid("query") };
  const page = await inApp<AppGameList>(c, account.id, async (app) => await app.listGames(query));
  return c.json(page, 200, NO_STORE);
};

export const setAppWebhook: Handler<"setAppWebhook"> = async (c) => {
  const account = wholeApp(c);
  const body = c.req.valid("json");
  const { receipt, origin } = writerOf(c, c.req.valid("header")["Idempotency-Key"], {
    type: "setAppWebhook",
    ...body,
  });
  let answer =
    receipt && (await inApp<WebhookAnswer | null>(c, account.id, (app) => app.findReplay(receipt)));
  if (!answer) {
    checkTarget(c, body.url);
    answer = await change(c, receipt, {
      ...(await verify(c, body)),
      narrate: body.narrate,
      origin,
    });
  }
  return respond("setAppWebhook", {
    body: JSON.stringify(answer.webhook),
    isReplay: answer.isReplay,
  });
};

export const getAppWebhook: Handler<"getAppWebhook"> = async (c) => {
  const latest = await inApp<Account | null>(c, wholeApp(c).id, async (app) => await app.account());
  // An old key may still pass for some seconds, and must not read what the new one has set.
  if (latest?.keyHash !== wholeApp(c).keyHash) throw unauthorized("This key has been replaced.");
  if (!latest.webhook)
    throw new ProblemError(refuse("webhook_not_found", "Your app has no webhook."));
  return c.json(
    { url: latest.webhook.url, narrate: latest.webhook.narrate ?? null },
    200,
    NO_STORE,
  );
};

export const removeAppWebhook: Handler<"removeAppWebhook"> = async (c) => {
  const { receipt } = writerOf(c, c.req.valid("header")["Idempotency-Key"], {
    type: "removeAppWebhook",
  });
  markReplay(c, await change(c, receipt, null));
  return c.body(null, 204);
};

async function change(
  c: Context,
  receipt: Receipt | null,
  target: AppTarget | null,
): Promise<WebhookAnswer> {
  const { id, keyHash } = wholeApp(c);
  const answer = await inApp<WebhookAnswer>(c, id, (app) =>
    app.setWebhook(keyHash, receipt, target),
  );
  forgetAccount(id);
  return answer;
}

function appOf(c: Context): { account: Account; user: string | null } {
  const app = c.get("app");
  if (!app) throw new Error("The route has no check of an app's key");
  return app;
}

function wholeApp(c: Context): Account {
  const { account, user } = appOf(c);
  if (user !== null)
    throw unauthorized("The webhook is your whole app's. Send the key without a user.");
  return account;
}
