import { LIMITS } from "../protocol/limits";
import { type Refusal, refuse } from "../protocol/problems";
import type { Receiver } from "../rpc/webhooks";
import { postChallenge, type Unverified } from "./post";
import { hasPublicAddress } from "./targets";

/** Fixed sentences, so that nobody can read another server's answers through this one. */
const CAUSES: Record<Unverified, string> = {
  unreachable:
    "The URL could not be reached: DNS, TLS or the connection failed, or its name leads to an address that this server may not post to.",
  timed_out: `The URL did not answer within ${LIMITS.webhookSeconds} seconds.`,
  redirect: "The URL answered with a redirect, which is never followed. Set the final URL instead.",
  gone: "The URL answered that it is gone.",
  client_error:
    "The URL refused the post with a 4xx status. Check its path, that it takes POST, and the receiver's secret and clock.",
  server_error: "The URL failed with a 5xx status. See the receiver's log.",
  no_echo:
    "The URL took the post, but did not echo the challenge. Answer `webhook.verify` with its `data`, as JSON.",
};

const USE_A_NAME = " A server on Cloudflare can't post to a bare IP address, so try a host name.";

/** Posts a challenge. Null if the receiver echoes it, and so wants the webhook. */
export async function whyUnverified(receiver: Receiver): Promise<Refusal | null> {
  const code = await postChallenge(receiver);
  if (!code) return null;
  // Cloudflare's refusal of an address looks like a receiver's own answer.
  const mayBeAddress = code !== "no_echo" && hasPublicAddress(receiver.url);
  const detail = CAUSES[code] + (mayBeAddress ? USE_A_NAME : "");
  const errors = [{ in: "body" as const, pointer: "/url", code, detail }];
  return { ...refuse("webhook_unverified", detail), errors };
}
