/** Where a webhook may post. A name is judged later, by the runtime, once DNS has given its address. */

import ipaddr from "ipaddr.js";
import type { Config } from "../platform/config";

const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");

/** Why the operator doesn't allow a URL, in a sentence. Undefined if they do. */
export function whyNotTarget(text: string, targets: Config["WEBHOOK_TARGETS"]): string | undefined {
  if (targets === "none") return "This server sends no webhooks.";
  const url = parseUrl(text);
  if (!url || !/^https?:$/.test(url.protocol))
    return "Must be a whole URL, such as https://example.com/hook.";
  if (url.username || url.password)
    return "Must have no user name or password. The signature shows who is posting.";
  if (targets === "any") return undefined;
  const address = addressIn(url);
  if (address && !isPublic(address))
    return "Must be a public address, unless the server runs with WEBHOOK_TARGETS=any.";
  if (url.protocol !== "https:")
    return "Must begin with https://, unless the server runs with WEBHOOK_TARGETS=any.";
  return undefined;
}

const PUSH_SERVICE =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|.+\.push\.apple\.com|.+\.notify\.windows\.com)$/;

/** The same for a push. Nothing is asked to echo a challenge, so only a known service will do. */
export function whyNotPushService(
  text: string,
  targets: Config["WEBHOOK_TARGETS"],
): string | undefined {
  const reason = whyNotTarget(text, targets);
  if (reason || targets === "any" || PUSH_SERVICE.test(new URL(text).host)) return reason;
  return "Must be at the push service of Google, Mozilla, Apple or Microsoft, unless the server runs with WEBHOOK_TARGETS=any.";
}

/** Whether a URL has a public IP address in place of a name. `serve` posts to one; Cloudflare won't. */
export function hasPublicAddress(url: string): boolean {
  const address = addressIn(new URL(url));
  return address !== undefined && isPublic(address);
}

/** `URL` has already turned forms such as 0x7f.1 into the usual one. */
function addressIn({ hostname }: URL): string | undefined {
  const host = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(host) ? host : undefined;
}

function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

function isPublic(host: string): boolean {
  const address = ipaddr.parse(host);
  return (
    address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_UNICAST))
  );
}
