import ipaddr from "ipaddr.js";
import { configOf } from "../../platform/config";
import { derive } from "../../protocol/digest";
import { LIMITS } from "../../protocol/limits";
import { refuseFields } from "../../protocol/problems";
import { ACTING_SUBPROTOCOL, SUBPROTOCOL, TOKEN_SUBPROTOCOL } from "../../protocol/streams";
import type { Context, Middleware } from "../context";
import { ProblemError } from "../problem";

const LONGEST_ADDRESS = 45;

/** Finds out who is calling, and from where. Only the room can say whether a token holds a seat. */
export const credentials: Middleware = (c, next) => {
  const token = c.get("operationId") === "openSocket" ? socketTokenOf(c) : bearerOf(c);
  const tokenHash = token === null ? null : hashToken(token);
  c.set("token", token);
  c.set("caller", { tokenHash, origin: originOf(c), network: networkOf(c) });
  return next();
};

export function hashToken(token: string): string {
  return derive("seat", token);
}

export function offeredSubprotocols(c: Context): string[] {
  return c.req.header("Sec-WebSocket-Protocol")?.split(/\s*,\s*/) ?? [];
}

/** Any Authorization header counts as a token, so that a malformed one is never a spectator. */
function bearerOf(c: Context): string | null {
  return c.req.header("Authorization")?.replace(/^Bearer +/i, "") ?? null;
}

/** A browser's WebSocket can set no header, so it offers its token as a subprotocol. */
function socketTokenOf(c: Context): string | null {
  const offered = offeredSubprotocols(c);
  const bearer = offered.find((each) => each.startsWith(TOKEN_SUBPROTOCOL));
  // Whatever else was offered may be a token in the wrong form, which must not make a spectator.
  const hasStray = offered.some((each) => each !== SUBPROTOCOL && each !== ACTING_SUBPROTOCOL);
  return bearer?.slice(TOKEN_SUBPROTOCOL.length) ?? bearerOf(c) ?? (hasStray ? "" : null);
}

/** With a bad variable this throws, so no request reaches a game, and `onError` answers 503. */
function originOf({ env, req: { url } }: Context): string {
  const origin = configOf(env).PUBLIC_URL ?? url.slice(0, url.indexOf("/", "https://".length));
  if (origin.length <= LIMITS.originLength) return origin;
  const detail = "No host has so long a name.";
  throw new ProblemError(refuseFields({ in: "header", pointer: "/Host", code: "too_big", detail }));
}

/** Cloudflare sets the header. An IPv6 subscriber has a whole /64, so that counts as one address. */
function networkOf(c: Context): string | undefined {
  const text = c.req.header("CF-Connecting-IP")?.slice(0, LONGEST_ADDRESS);
  // Only IPv6 has many spellings. What is no address at all is still counted, as it is written.
  if (!text?.includes(":") || !ipaddr.IPv6.isValid(text)) return text;
  const address = ipaddr.IPv6.parse(text);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return address.toNormalizedString().split(":", 4).join(":");
}
