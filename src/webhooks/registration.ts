/** One token's webhook as it is stored, and each way that it changes. Nothing here does I/O. */

import type { Webhook } from "../protocol/webhooks";
import type { Part, PartQuery } from "../rpc/webhook-parts";
import type { Subscription } from "../rpc/webhooks";
import { retryTime } from "./back-off";
import { maxUpdateBytes } from "./body";
import type { Failure } from "./post";

/** A delivery that has been tried and not acknowledged. Its events are read again for each retry. */
export interface Pending {
  readonly id: string;
  readonly through: number;
  readonly timestamp: string;
}

export interface Registration extends Subscription {
  readonly status: Webhook["status"];
  readonly deliveredThrough: number;
  /** For `mine`, no undelivered event up to here concerns the seat. Null while a backlog is being sent. */
  readonly quietThrough: number | null;
  readonly pending: Pending | null;
  /** In a row. */
  readonly failures: number;
  readonly lastFailure: Webhook["lastFailure"];
  readonly retryAt: number | null;
}

/** A webhook that starts where the earlier one stands also repeats its pending delivery. */
export function register(asked: Subscription, after: number, earlier?: Registration): Registration {
  const isResuming = earlier?.deliveredThrough === after && earlier.narrate === asked.narrate;
  return {
    ...asked,
    status: "active",
    deliveredThrough: after,
    quietThrough: isResuming ? earlier.quietThrough : after,
    pending: isResuming ? earlier.pending : null,
    failures: 0,
    lastFailure: null,
    retryAt: null,
  };
}

export function afterSuccess(webhook: Registration, { through, hasMore }: Part): Registration {
  const progress = { deliveredThrough: through, quietThrough: hasMore ? null : through };
  return { ...webhook, ...progress, pending: null, failures: 0, retryAt: null };
}

export function afterFailure(webhook: Registration, failure: Failure, now: number): Registration {
  const failures = webhook.failures + 1;
  const retryAt = retryTime(failures, failure, now);
  const lastFailure = { at: new Date(now).toISOString(), kind: failure.kind };
  const status = retryAt === null ? "disabled" : "active";
  return { ...webhook, status, failures, lastFailure, retryAt };
}

/**
 * The webhook with its links at the port that a request came to, or itself if that is nothing new.
 * Any seat can name any `Host`, so a link's scheme and host change only by `setWebhook`.
 */
export function atPortOf(origin: string, webhook: Registration): Registration {
  const [known, seen] = [webhook.origin, origin].map((each) => each.replace(/:\d+$/, ""));
  return origin !== webhook.origin && known === seen ? { ...webhook, origin } : webhook;
}

export function isReady({ status, retryAt }: Registration, now: number): boolean {
  return status === "active" && (retryAt ?? now) <= now;
}

/** What to ask the room for next. */
export function queryOf(tokenHash: string, webhook: Registration, origin: string): PartQuery {
  const { narrate, deliveredThrough: after, filter, quietThrough, pending } = webhook;
  const query = {
    caller: { tokenHash, origin, narrate },
    after,
    maxBytes: maxUpdateBytes(webhook.metadata, pending !== null),
  };
  if (pending) return { ...query, through: pending.through };
  return filter === "all" ? query : { ...query, ifConcernedAfter: quietThrough ?? undefined };
}

export function viewWebhook(webhook: Registration): Webhook {
  const { url, filter, status, deliveredThrough, lastFailure } = webhook;
  const retryAt = webhook.retryAt === null ? null : new Date(webhook.retryAt).toISOString();
  return { url, filter, status, deliveredThrough, lastFailure, retryAt };
}
