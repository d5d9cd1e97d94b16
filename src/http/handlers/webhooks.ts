import { configOf } from "../../platform/config";
import { languageFor } from "../../protocol/languages";
import { refuse } from "../../protocol/problems";
import type { Webhook } from "../../protocol/webhooks";
import type { Writer } from "../../rpc/room";
import type { WebhookSeat } from "../../rpc/webhook-parts";
import type { Answer, Receiver } from "../../rpc/webhooks";
import { whyNotTarget } from "../../webhooks/targets";
import { whyUnverified } from "../../webhooks/verification";
import type { Context, Handler } from "../context";
import { limitVerifications } from "../middleware/rate-limits";
import { badField, orThrow, ProblemError } from "../problem";
import { markReplay, respond } from "../responses";
import { inWebhooks, readRoom, writerOf } from "../rooms";

/** It is the Worker that waits for the receiver's answer, so no object is held up or billed. */
export const setWebhook: Handler<"setWebhook"> = async (c) => {
  const body = c.req.valid("json");
  const key = c.req.valid("header")["Idempotency-Key"];
  const writer = writerOf(c, key, { type: "setWebhook", ...body });
  const { tokenHash, version } = await authorize(c, writer);
  const { receipt, origin } = writer;
  const answer = ({ webhook, isReplay }: Answer) =>
    respond("setWebhook", { body: JSON.stringify(webhook), isReplay });
  const replay =
    receipt && (await inWebhooks<Answer | null>(c, (all) => all.findReplay(tokenHash, receipt)));
  if (replay) return answer(replay);

  const { url, secret, after, filter = "all", metadata = null } = body;
  const narrate =
    body.narrate === undefined
      ? undefined
      : orThrow(languageFor(body.narrate, "narration", { in: "body", pointer: "/narrate" }));
  checkTarget(c, url);
  if (after !== undefined && after > version)
    throw badField("/after", "too_big", `The game has only ${version} events.`);
  const receiver = await verify(c, { url, secret });

  const subscription = { ...receiver, filter, narrate, origin, metadata: JSON.stringify(metadata) };
  const call = { gameId: c.get("gameId"), subscription, after, version };
  return answer(await inWebhooks<Answer>(c, (all) => all.set(tokenHash, receipt, call)));
};

export const getWebhook: Handler<"getWebhook"> = async (c) => {
  const { tokenHash } = await authorize(c, { receipt: null });
  const webhook = await inWebhooks<Webhook>(c, (all) => all.get(tokenHash, c.get("caller").origin));
  return respond("getWebhook", { body: JSON.stringify(webhook) });
};

export const removeWebhook: Handler<"removeWebhook"> = async (c) => {
  const writer = writerOf(c, c.req.valid("header")["Idempotency-Key"], { type: "removeWebhook" });
  const { tokenHash } = await authorize(c, writer);
  markReplay(c, await inWebhooks<Answer>(c, (all) => all.remove(tokenHash, writer.receipt)));
  return c.body(null, 204);
};

export function authorize(c: Context, { receipt }: Pick<Writer, "receipt">): Promise<WebhookSeat> {
  return readRoom(c, { type: "authorizeWebhook", receipt });
}

export async function verify(c: Context, { url, secret }: Receiver): Promise<Receiver> {
  await limitVerifications(c);
  const receiver = { url: new URL(url).href, secret };
  orThrow(await whyUnverified(receiver));
  return receiver;
}

/** A push service is judged by its own rule, and stands in its own field. */
export function checkTarget(
  c: Context,
  url: string,
  pointer = "/url",
  whyNot: typeof whyNotTarget = whyNotTarget,
): void {
  const { WEBHOOK_TARGETS } = configOf(c.env);
  if (WEBHOOK_TARGETS === "none") throw new ProblemError(refuse("webhooks_disabled"));
  const reason = whyNot(url, WEBHOOK_TARGETS);
  if (reason) throw badField(pointer, "invalid_value", reason);
}
