import { languageFor } from "../../protocol/languages";
import type { PushSubscription } from "../../protocol/push";
import type { Writer } from "../../rpc/room";
import type { Answer, PushTarget } from "../../rpc/webhooks";
import { whyNotPushService } from "../../webhooks/targets";
import type { Context, Handler } from "../context";
import { limitVerifications } from "../middleware/rate-limits";
import { badField, orThrow } from "../problem";
import { markReplay } from "../responses";
import { inWebhooks, readRoom, writerOf } from "../rooms";
import { authorize, checkTarget } from "./webhooks";

export const setPush: Handler<"setPush"> = (c) => {
  const body = c.req.valid("json");
  const writer = writerOf(c, c.req.valid("header")["Idempotency-Key"], {
    type: "setPush",
    ...body,
  });
  return store(c, writer, async () => {
    const { subscription, narrate } = body;
    await check(c, subscription);
    return {
      subscription,
      narrate:
        narrate && orThrow(languageFor(narrate, "narration", { in: "body", pointer: "/narrate" })),
      origin: writer.origin,
    };
  });
};

export const removePush: Handler<"removePush"> = (c) =>
  store(c, writerOf(c, c.req.valid("header")["Idempotency-Key"], { type: "removePush" }));

/** `wanted` is asked only once the token has been checked. Without it, the subscription is removed. */
async function store(
  c: Context,
  writer: Writer,
  wanted?: () => Promise<Omit<PushTarget, "tokenHash" | "told">>,
): Promise<Response> {
  const { tokenHash } = await authorize(c, writer);
  const chosen = await wanted?.();
  const { playerId, occasion } = await readRoom(c, { type: "summons" });
  // Whoever subscribes is looking at the game, and needs no call for what it shows already.
  const target = chosen ? { ...chosen, tokenHash, told: occasion?.id } : null;
  const call = { gameId: c.get("gameId"), playerId, tokenHash, target };
  markReplay(c, await inWebhooks<Answer>(c, (all) => all.setPush(writer.receipt, call)));
  return c.body(null, 204);
}

async function check(c: Context, subscription: PushSubscription): Promise<void> {
  checkTarget(c, subscription.endpoint, "/subscription/endpoint", whyNotPushService);
  await limitVerifications(c);
  const { encrypt } = await import("../../webhooks/push-post");
  await encrypt(subscription, "").catch(() => {
    const detail =
      "Must be as the browser gave them: a P-256 point and 16 bytes, each in base64url.";
    throw badField("/subscription/keys", "invalid_value", detail);
  });
}
