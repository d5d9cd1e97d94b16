import { configOf } from "../platform/config";
import type { Env } from "../platform/env";
import { log } from "../platform/logging";
import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal } from "../protocol/problems";
import { read } from "../rpc/ask-room";
import type { Part, Quiet } from "../rpc/webhook-parts";
import { bodyOf } from "./body";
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
    const { PUBLIC_URL, WEBHOOK_TARGETS } = configOf(env);
    const query = queryOf(tokenHash, webhook, PUBLIC_URL ?? webhook.origin);
    const part = await read(env.GAMES.getByName(gameId), query.caller, {
      type: "readOutbox",
      query,
    });
    if (isRefusal(part)) return noteRefusal(attempt, webhook, part);
    if ("quietThrough" in part) return noteQuiet(attempt, webhook, part);
    if (whyNotTarget(webhook.url, WEBHOOK_TARGETS)) return fail({ kind: "not_allowed" });

    const pending = pendingFor(part, webhook.pending);
    // The output gate holds the post until this is durable, so even after a crash a retry is the same.
    if (pending !== webhook.pending) save({ ...webhook, pending });
    webhook = { ...webhook, pending };
    const body = bodyOf(gameId, webhook.metadata, pending.timestamp, part);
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
  if (hasMore || isFar || webhook.retryAt !== null)
    save({ ...webhook, quietThrough, failures: 0, retryAt: null });
  return hasMore ? "behind" : "caught_up";
}

/** The room won't be read. A limit on reading is nobody's failure, so it uses up no retry. */
function noteRefusal({ save }: Attempt, webhook: Registration, refusal: Refusal): Result {
  const { refused, retryAfterSeconds } = refusal;
  if (refused === "game_not_found") return "game_gone";
  if (refused !== "rate_limited") return "seat_gone";
  save({ ...webhook, retryAt: Date.now() + (retryAfterSeconds || 1) * 1000 });
  return "behind";
}

/** An id stands for its events. So a retry that had to be cut shorter is a new delivery. */
function pendingFor({ through, at }: Part, earlier: Pending | null): Pending {
  if (earlier?.through === through) return earlier;
  return { id: newMessageId(), through, timestamp: at ?? new Date().toISOString() };
}
