import { LIMITS } from "../../protocol/limits";
import type { Operation } from "../../protocol/operations/operation";
import { parseJson, refuseBody } from "../../protocol/parsing";
import { refuse } from "../../protocol/problems";
import type { Context, Middleware } from "../context";
import { orThrow, ProblemError } from "../problem";
import { withBody } from "../request-body";
import { limitLargeBodies } from "./rate-limits";

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
/** It also drops a byte-order mark. */
const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

export function jsonBody({ largeBodyBytes }: Operation): Middleware {
  return async (c, next) => {
    if (largeBodyBytes) await limitLargeBodies(c);
    c.set("body", await readJson(c, largeBodyBytes ?? LIMITS.bodyBytes));
    return next();
  };
}

/** Reads a JSON body within the limits on its size, its time and the memory for all bodies. */
export async function jsonBytes(c: Context, limit: number): Promise<Uint8Array> {
  const bytes = await withBody(c, limit, (read) => read);
  if (bytes) return bytes;
  throw new ProblemError(refuse("body_too_large", `Send at most ${limit} bytes of JSON.`));
}

/** No body at all, which is what `curl -d ''` sends, reads as `{}`. */
async function readJson(c: Context, limit: number): Promise<unknown> {
  const bytes = await jsonBytes(c, limit);
  if (bytes.length === 0) return {};
  if (!JSON_TYPE.test(c.req.header("Content-Type") ?? "")) {
    throw new ProblemError(refuse("unsupported_media_type"));
  }
  return orThrow(parseJson(decode(bytes))).value;
}

function decode(bytes: Uint8Array): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new ProblemError(refuseBody("invalid_encoding", "Encode the body as UTF-8."));
  }
}
