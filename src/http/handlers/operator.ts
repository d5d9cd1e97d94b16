/** The server's own description, reports, and the operator's list of apps. */

import { version } from "../../../package.json";
import { forgetAccount } from "../../platform/app-accounts";
import { configOf } from "../../platform/config";
import { pushKeyOf } from "../../platform/push-key";
import { derive } from "../../protocol/digest";
import { LANGUAGE_TAGS } from "../../protocol/languages";
import type { AppSummary, Report } from "../../protocol/operator";
import { hashNetwork } from "../../rpc/caller";
import type { OperatorChange } from "../../rpc/operator";
import { appIdFrom, appKeyFrom, hashAppKey } from "../app-keys";
import type { Context, Handler } from "../context";
import { operatorSecretOf } from "../middleware/operator";
import { markReplay, NO_STORE } from "../responses";
import { callObject, inOperator, readRoom, writerOf } from "../rooms";

export const getServer: Handler<"getServer"> = async (c) => {
  const { MEDIA_BYTES, CREATE_SECRET, OPERATOR_SECRET, WEBHOOK_TARGETS } = configOf(c.env);
  const server = {
    version,
    languages: LANGUAGE_TAGS,
    mediaBytes: MEDIA_BYTES,
    needsCreateSecret: Boolean(CREATE_SECRET),
    takesReports: Boolean(OPERATOR_SECRET),
    pushKey:
      WEBHOOK_TARGETS === "none"
        ? null
        : (await callObject(() => pushKeyOf(c.env), true)).publicKey,
  };
  return c.json(server, 200, NO_STORE);
};

export const reportPlayer: Handler<"reportPlayer"> = async (c) => {
  const { playerId, reason = null } = c.req.valid("json");
  const gameId = c.get("gameId");
  const { reporterId, name, createdAt } = await readRoom(c, { type: "accuse", playerId });
  // A seat's reports of one person have one id, so a second is a repeat whatever its key.
  const id = derive(
    "report",
    operatorSecretOf(c),
    gameId,
    createdAt,
    `${reporterId}`,
    playerId,
  ).slice(0, 20);
  const report = { id, gameId, playerId, name, reason, at: new Date(Date.now()).toISOString() };
  await inOperator<void>(c, (operator) =>
    operator.addReport(report, hashNetwork(c.get("caller").network)),
  );
  return c.body(null, 204);
};

export const listReports: Handler<"listReports"> = async (c) => {
  const items = await inOperator<Report[]>(c, async (operator) => await operator.listReports());
  return c.json({ items }, 200, NO_STORE);
};

export const dismissReport: Handler<"dismissReport"> = async (c) => {
  const id = c.req.valid("param").reportId;
  await write(c, c.req.valid("header")["Idempotency-Key"], { type: "dismissReport", id });
  return c.body(null, 204);
};

export const listApps: Handler<"listApps"> = async (c) => {
  const items = await inOperator<AppSummary[]>(c, async (operator) => await operator.listApps());
  return c.json({ items }, 200, NO_STORE);
};

export const createApp: Handler<"createApp"> = async (c) => {
  const sent = c.req.valid("header")["Idempotency-Key"];
  const { name } = c.req.valid("json");
  const secret = secretFor(c, sent);
  const id = appIdFrom(secret);
  const key = appKeyFrom(id, secret);
  await write(c, sent, { type: "createApp", id, name, keyHash: hashAppKey(key) });
  return c.json({ id, name, key }, 201, NO_STORE);
};

export const replaceAppKey: Handler<"replaceAppKey"> = async (c) => {
  const sent = c.req.valid("header")["Idempotency-Key"];
  const id = c.req.valid("param").appId;
  const key = appKeyFrom(id, secretFor(c, sent));
  await write(c, sent, { type: "replaceAppKey", id, keyHash: hashAppKey(key) });
  forgetAccount(id);
  return c.json({ key }, 200, NO_STORE);
};

export const removeApp: Handler<"removeApp"> = async (c) => {
  const id = c.req.valid("param").appId;
  await write(c, c.req.valid("header")["Idempotency-Key"], { type: "removeApp", id });
  forgetAccount(id);
  return c.body(null, 204);
};

/** No key is stored, so a repeat must derive the same one. */
function secretFor(c: Context, idempotencyKey: string = crypto.randomUUID()): string {
  return derive("operator", operatorSecretOf(c), `${c.get("operationId")}`, idempotencyKey);
}

async function write(c: Context, key: string | undefined, change: OperatorChange): Promise<void> {
  const { receipt } = writerOf(c, key, change);
  const answer = await inOperator<{ isReplay: boolean }>(c, (operator) =>
    operator.write(receipt, change),
  );
  markReplay(c, answer);
}
