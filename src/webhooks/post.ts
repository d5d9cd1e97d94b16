/** The two things that are posted to a receiver, signed as Standard Webhooks specifies. */

import { Webhook as Signer } from "standardwebhooks";
import { LIMITS } from "../protocol/limits";
import type { WebhookVerification } from "../protocol/webhook-posts";
import type { FailureKind } from "../protocol/webhooks";
import type { Receiver } from "../rpc/webhooks";

/** Ample for a challenge. */
const ANSWER_BYTES = 4096;

export interface Message {
  readonly id: string;
  readonly body: string;
}

type Content = Pick<RequestInit, "headers" | "body">;

export interface Failure {
  readonly kind: FailureKind;
  readonly status?: number;
  readonly retryAfter?: string | null;
}

/** Why a receiver failed its challenge. */
export type Unverified = ExchangeFailure | "no_echo";

type ExchangeFailure = Exclude<FailureKind, "not_allowed" | "internal">;

/** On Cloudflare, `fetch` doesn't throw when DNS, TLS or the connection fails. It answers with these. */
const UNREACHABLE = [521, 522, 523, 525, 526, 530];
const TIMED_OUT = 524;

export function newMessageId(): string {
  return `msg_${crypto.randomUUID()}`;
}

/** Null if the receiver has taken the message. */
export function postDelivery(
  receiver: Receiver,
  message: Message,
  cancel: AbortSignal,
): Promise<Failure | null> {
  return deliver(receiver.url, signed(receiver, message), cancel);
}

/** The same for any post whose answer is only its status. */
export function deliver(
  url: string,
  content: Content,
  cancel: AbortSignal,
): Promise<Failure | null> {
  return withTimeLimit(async (late) => {
    try {
      const signal = AbortSignal.any([late, cancel]);
      const { ok, status, headers, body } = await post(url, content, signal);
      await body?.cancel().catch(() => {});
      return ok ? null : { kind: kindOf(status), status, retryAfter: headers.get("Retry-After") };
    } catch {
      // The error may quote the URL, so it is not logged.
      return { kind: late.aborted ? "timed_out" : "unreachable" };
    }
  });
}

/** Null if a receiver echoes a challenge. Nothing else of its answer is kept. */
export function postChallenge(receiver: Receiver): Promise<Unverified | null> {
  const challenge = crypto.randomUUID();
  const timestamp = new Date().toISOString();
  const payload: WebhookVerification = { type: "webhook.verify", timestamp, data: { challenge } };
  const message = { id: newMessageId(), body: JSON.stringify(payload) };
  return withTimeLimit(async (late) => {
    try {
      const { ok, status, body } = await post(receiver.url, signed(receiver, message), late);
      if (ok) return body && challengeIn(await readStart(body)) === challenge ? null : "no_echo";
      await body?.cancel().catch(() => {});
      return kindOf(status);
    } catch {
      return late.aborted ? "timed_out" : "unreachable";
    }
  });
}

function challengeIn(answer: string): unknown {
  try {
    return JSON.parse(answer).challenge;
  } catch {
    return undefined;
  }
}

function signed({ secret }: Receiver, { id, body }: Message): Content {
  const now = new Date();
  const headers = {
    "Content-Type": "application/json",
    "User-Agent": "Barbarossa-Webhooks",
    "webhook-id": id,
    "webhook-timestamp": `${Math.floor(now.getTime() / 1000)}`,
    "webhook-signature": new Signer(secret).sign(id, now, body),
  };
  return { headers, body };
}

function post(url: string, content: Content, signal: AbortSignal): Promise<Response> {
  // A redirect could lead anywhere, and its target was never verified.
  return fetch(url, { method: "POST", ...content, redirect: "manual", signal });
}

/** The timer of `AbortSignal.timeout` can't be cleared, and would keep the object awake and billed. */
async function withTimeLimit<Result>(work: (late: AbortSignal) => Promise<Result>) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), LIMITS.webhookSeconds * 1000);
  try {
    return await work(limit.signal);
  } finally {
    clearTimeout(timer);
  }
}

async function readStart(body: ReadableStream<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for await (const chunk of body) {
    text += decoder.decode(chunk.subarray(0, ANSWER_BYTES - bytes), { stream: true });
    bytes += chunk.length;
    if (bytes >= ANSWER_BYTES) break;
  }
  return text;
}

function kindOf(status: number): ExchangeFailure {
  if (UNREACHABLE.includes(status)) return "unreachable";
  if (status === TIMED_OUT) return "timed_out";
  if (status === 410) return "gone";
  if (status >= 500) return "server_error";
  return status >= 400 ? "client_error" : "redirect";
}
