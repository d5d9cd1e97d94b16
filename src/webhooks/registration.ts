/** One webhook of a game as it is stored, and each way that it changes. Nothing here does I/O. */

import type { Webhook } from "../protocol/webhooks";
import type { Part } from "../rpc/webhook-parts";
import type { AppStream, PushTarget, Subscription } from "../rpc/webhooks";
import { retryTime } from "./back-off";
import type { Failure } from "./post";

/** A delivery that has been tried and not acknowledged. Its events are read again for each retry. */
export interface Pending {
  readonly id: string;
  readonly through: number;
  readonly timestamp: string;
}

interface Progress {
  readonly status: Webhook["status"];
  readonly deliveredThrough: number;
  /** For `mine`, no undelivered event up to here concerns the seat. Null while a backlog is being sent. */
  readonly quietThrough: number | null;
  readonly pending: Pending | null;
  /** The ids of its deliveries come from this. One that release 1.1 stored has none. */
  readonly idSeed?: string;
  /** In a row. */
  readonly failures: number;
  readonly lastFailure: Webhook["lastFailure"];
  readonly retryAt: number | null;
  /** When to ask the room again, even with no news. */
  readonly recheckAt?: number;
}

export type SeatRegistration = Progress & Subscription;

/** An app's URL and secret stay with the app, so that one change serves all its games. */
export interface AppRegistration
  extends Progress,
    Pick<AppStream, "appId" | "label" | "createdAt"> {
  /** When the game was found to be gone. Only that is left to tell. */
  readonly deletedAt?: string;
}

export interface PushRegistration extends Progress, PushTarget {
  /** The id of the occasion that `recheckAt` is for. */
  readonly putOff?: string;
}

export type WebhookRegistration = SeatRegistration | AppRegistration;
export type Registration = WebhookRegistration | PushRegistration;

/** Active, and with no failures. One that goes on from where `earlier` stands also repeats its pending delivery. */
export function progressFrom(after: number, earlier?: Progress): Progress {
  const isResuming = earlier?.deliveredThrough === after;
  return {
    status: "active",
    deliveredThrough: after,
    quietThrough: isResuming ? earlier.quietThrough : after,
    pending: isResuming ? earlier.pending : null,
    idSeed: (isResuming && earlier.idSeed) || crypto.randomUUID(),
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
  if ("appId" in webhook) return webhook;
  const [known, seen] = [webhook.origin, origin].map((each) => each.replace(/:\d+$/, ""));
  return origin !== webhook.origin && known === seen ? { ...webhook, origin } : webhook;
}

export function isReady({ status, retryAt }: Registration, now: number): boolean {
  return status === "active" && (retryAt ?? now) <= now;
}

export function viewWebhook(webhook: SeatRegistration): Webhook {
  const { url, filter, status, deliveredThrough, lastFailure } = webhook;
  const retryAt = webhook.retryAt === null ? null : new Date(webhook.retryAt).toISOString();
  return { url, filter, status, deliveredThrough, lastFailure, retryAt };
}
