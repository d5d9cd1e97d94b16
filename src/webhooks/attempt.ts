import { accountOf, readAccount } from "../platform/app-accounts";
import { configOf } from "../platform/config";
import type { Env } from "../platform/env";
import { log } from "../platform/logging";
import { derive } from "../protocol/digest";
import type { GameId } from "../protocol/ids";
import { isRefusal, type Refusal } from "../protocol/problems";
import { read } from "../rpc/ask-room";
import type { Part, PartQuery, Quiet } from "../rpc/webhook-parts";
import type { Subscription } from "../rpc/webhooks";
import { appBodyOf, bodyOf, deletionBodyOf, hasRoomToGrow, maxUpdateBytes } from "./body";
import { type Failure, type Message, newMessageId, postDelivery } from "./post";
import {
  afterFailure,
  afterSuccess,
  type Pending,
  type Registration,
  type WebhookRegistration,
} from "./registration";
import { whyNotTarget } from "./targets";

/** Reading this many events again costs less than saving that they were read. */
const EVENTS_PER_SAVE = 50;

export interface Attempt {
  readonly env: Env;
  readonly gameId: GameId;
  /** What the webhook is stored under. For a seat's, it is the hash of its token. */
  readonly name: string;
  /** Whether a crash may have cut off an attempt that stored nothing. */
  readonly mayBeRetry: boolean;
  /** Aborted when the webhook is replaced or removed. */
  readonly signal: AbortSignal;
  save(webhook: Registration): void;
}

/** `behind` means that there may be more to deliver. After `over`, there never will be. */
export type Result = "caught_up" | "behind" | "over" | "game_gone";

/** Reads a webhook's next part from the room, posts it, and saves how that went. */
export async function attemptDelivery(
  attempt: Attempt,
  stored: WebhookRegistration,
): Promise<Result> {
  const { env, gameId, save } = attempt;
  let webhook = stored;
  const fail = (failure: Failure): Result => {
    const failed = afterFailure(webhook, failure, Date.now());
    if ("deletedAt" in failed && failed.status === "disabled") return "over";
    save(failed);
    return "behind";
  };
  try {
    const target = await targetOf(env, webhook);
    if (!target) {
      if ("deletedAt" in webhook) return "over";
      // Its place is kept, so that the app's next webhook misses nothing and repeats nothing.
      save({ ...webhook, status: "disabled", retryAt: null });
      return "behind";
    }
    if ("appId" in webhook && webhook.deletedAt) {
      const body = deletionBodyOf(gameId, webhook.label, webhook.deletedAt);
      const failure = await post(attempt, target, { id: idOf(webhook, "deleted"), body });
      return failure ? fail(failure) : "over";
    }

    const query = queryOf(attempt, webhook, target);
    const part = await read(env.GAMES.getByName(gameId), query.caller, {
      type: "readOutbox",
      query,
    });
    if (isRefusal(part)) return noteRefusal(attempt, webhook, part);
    if ("quietThrough" in part) return noteQuiet(attempt, webhook, part);

    const pending = pendingFor(part, webhook);
    // A retry must be the same even after a crash. One command's part is, since `mayBeRetry` asks
    // for just that. Any other is stored first, and the output gate holds the post until it is.
    const isRepeatable =
      part.isOneCommand &&
      webhook.idSeed &&
      target.filter === "all" &&
      !webhook.pending &&
      hasRoomToGrow(part, target.metadata);
    if (pending !== webhook.pending && !isRepeatable) save({ ...webhook, pending });
    webhook = { ...webhook, pending };
    const body =
      "appId" in webhook
        ? appBodyOf(gameId, webhook.label, pending.timestamp, part)
        : bodyOf(gameId, webhook.metadata, pending.timestamp, part);
    const failure = await post(attempt, target, { id: pending.id, body });
    if (failure) return fail(failure);
    if (part.isLast) return "over";
    save(afterSuccess(webhook, part));
    return part.hasMore ? "behind" : "caught_up";
  } catch (error) {
    log({ event: "webhooks_failed", gameId }, error);
    return fail({ kind: "internal" });
  }
}

/** Where and how to post. Undefined for an app that no longer has a webhook. */
async function targetOf(env: Env, webhook: WebhookRegistration): Promise<Subscription | undefined> {
  if (!("appId" in webhook)) return webhook;
  // A kept account may be older than the webhook, and a stream that stops waits for the next one.
  const target =
    (await accountOf(env, webhook.appId))?.webhook ??
    (await readAccount(env, webhook.appId))?.webhook;
  return target ? { ...target, filter: "all", metadata: JSON.stringify(webhook.label) } : undefined;
}

async function post(
  { env, signal }: Attempt,
  target: Subscription,
  message: Message,
): Promise<Failure | null> {
  if (whyNotTarget(target.url, configOf(env).WEBHOOK_TARGETS)) return { kind: "not_allowed" };
  return postDelivery(target, message, signal);
}

/** What to ask the room for next. */
function queryOf(
  { env, name, mayBeRetry }: Attempt,
  webhook: Registration,
  target: Subscription,
): PartQuery {
  const { deliveredThrough: after, quietThrough, pending } = webhook;
  const appId = "appId" in webhook ? webhook.appId : undefined;
  const origin = configOf(env).PUBLIC_URL ?? target.origin;
  const caller = { tokenHash: appId ? null : name, origin, narrate: target.narrate };
  const query = {
    caller,
    appId,
    after,
    maxBytes: maxUpdateBytes(target.metadata, pending !== null),
  };
  if (pending) return { ...query, through: pending.through };
  if (target.filter === "all") return { ...query, isOneCommand: mayBeRetry };
  return { ...query, ifConcernedAfter: quietThrough ?? undefined };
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
  if (refused !== "rate_limited") return "over";
  save({ ...webhook, retryAt: Date.now() + (retryAfterSeconds || 1) * 1000 });
  return "behind";
}

/** An id stands for its events. So a retry that had to be cut shorter is a new delivery. */
function pendingFor({ through, at }: Part, webhook: Registration): Pending {
  if (webhook.pending?.through === through) return webhook.pending;
  return { id: idOf(webhook, `${through}`), through, timestamp: at ?? new Date().toISOString() };
}

function idOf({ idSeed }: Registration, end: string): string {
  return idSeed ? `msg_${derive("message", idSeed, end).slice(0, 32)}` : newMessageId();
}
