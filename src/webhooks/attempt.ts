import { configOf } from "../platform/config";
import type { Env } from "../platform/env";
import { log } from "../platform/logging";
import type { GameId } from "../protocol/ids";
import { isRefusal } from "../protocol/problems";
import type { Part, Quiet } from "../rpc/webhook-parts";
import { type Failure, newMessageId, postDelivery } from "./post";
import {
  afterFailure,
  afterSuccess,
  type Pending,
  queryOf,
  type Registration,
} from "./registration";
import { whyNotTarget } from "./targets";

/** Reading this many events again costs less than saving that they were read. */
const EVENTS_PER_SAVE = 50;

export interface Attempt {
  readonly env: Env;
  readonly gameId: GameId;
  readonly tokenHash: string;
  /** Aborted when the webhook is replaced or removed. */
  readonly signal: AbortSignal;
  save(webhook: Registration): void;
}

/** `behind` means that there may be more to deliver. After `seat_gone`, there never will be. */
export type Result = "caught_up" | "behind" | "seat_gone" | "game_gone";

/** Reads a webhook's next part from the room, posts it, and saves how that went. */
export async function attemptDelivery(attempt: Attempt, stored: Registration): Promise<Result> {
  const { env, gameId, tokenHash, signal, save } = attempt;
  let webhook = stored;
  const fail = (failure: Failure): Result => {
    save(afterFailure(webhook, failure, Date.now()));
    return "behind";
  };
  try {
    const part = await env.GAMES.getByName(gameId).readOutbox(queryOf(tokenHash, webhook));
    if (isRefusal(part)) return part.refused === "game_not_found" ? "game_gone" : "seat_gone";
    if ("quietThrough" in part) return noteQuiet(attempt, webhook, part);
    if (whyNotTarget(webhook.url, configOf(env).WEBHOOK_TARGETS))
      return fail({ kind: "not_allowed" });

    const timestamp = new Date().toISOString();
    const pending = webhook.pending ?? { id: newMessageId(), through: part.through, timestamp };
    // The output gate holds the post until this is durable, so even after a crash a retry is the same.
    if (!webhook.pending) save({ ...webhook, pending });
    webhook = { ...webhook, pending };
    const body = bodyOf(gameId, webhook, pending, part);
    const failure = await postDelivery(webhook, { id: pending.id, body }, signal);
    if (failure) return fail(failure);
    if (part.isLast) return "seat_gone";
    save(afterSuccess(webhook, part));
    return part.hasMore ? "behind" : "caught_up";
  } catch (error) {
    log({ event: "webhooks_failed", gameId }, error);
    return fail({ kind: "internal" });
  }
}

function noteQuiet({ save }: Attempt, webhook: Registration, quiet: Quiet): Result {
  const { quietThrough, hasMore } = quiet;
  const isFar = quietThrough - (webhook.quietThrough ?? quietThrough) >= EVENTS_PER_SAVE;
  if (hasMore || isFar || webhook.failures > 0)
    save({ ...webhook, quietThrough, failures: 0, retryAt: null });
  return hasMore ? "behind" : "caught_up";
}

/** A `WebhookDelivery`. The room has serialized the update already, so its fields are spliced in. */
function bodyOf(gameId: GameId, { metadata }: Registration, pending: Pending, part: Part): string {
  const seat = `"gameId":"${gameId}","playerId":${JSON.stringify(part.playerId)}`;
  const data = `{${seat},"metadata":${metadata},${part.update.slice(1)}`;
  return `{"type":"game.updated","timestamp":"${pending.timestamp}","data":${data}}`;
}
