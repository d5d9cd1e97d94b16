import { LIMITS } from "../protocol/limits";
import { isRefusal, type Refusal, refuse, refuseFields } from "../protocol/problems";

const NOTHING = new Uint8Array();
const DISCARD_MS = 500;
const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
/** It also drops a byte-order mark. */
const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

/** The body's JSON. No body at all, or `null`, reads as an empty object. */
export async function readJson(request: Request): Promise<{ value: unknown } | Refusal> {
  const bytes = await readBytes(request, LIMITS.bodyBytes);
  if (!bytes) return refuse("body_too_large", `Send at most ${LIMITS.bodyBytes} bytes of JSON.`);
  if (bytes.length === 0) return { value: {} };
  if (!JSON_TYPE.test(request.headers.get("Content-Type") ?? "")) {
    return refuse("unsupported_media_type");
  }
  const parsed = parse(bytes);
  if (isRefusal(parsed) || !isDeeperThan(LIMITS.bodyDepth, parsed.value)) return parsed;
  return refuseBody("too_deep", `Nest objects and arrays at most ${LIMITS.bodyDepth} deep.`);
}

/** The body, or null as soon as it proves longer than the limit. */
export async function readBytes(request: Request, limit: number): Promise<Uint8Array | null> {
  const declared = request.headers.get("Content-Length");
  if (declared === "0") return NOTHING;
  // The runtime holds a body to its declared length.
  if (declared !== null) {
    return Number(declared) > limit ? null : new Uint8Array(await request.arrayBuffer());
  }
  if (!request.body) return NOTHING;

  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of request.body.values({ preventCancel: true })) {
    length += chunk.length;
    if (length > limit) return null;
    chunks.push(chunk);
  }
  const bytes = new Uint8Array(length);
  for (const chunk of chunks.reverse()) {
    length -= chunk.length;
    bytes.set(chunk, length);
  }
  return bytes;
}

/**
 * Throws away what is left of a refused request's body, for a moment at most. Answering a client
 * that is still sending can reset its connection, and it would never read why it was refused.
 */
export async function discardBody({ body }: Request): Promise<void> {
  if (!body || body.locked) return;
  const gone = body.pipeTo(new WritableStream()).catch(() => {});
  let timer: ReturnType<typeof setTimeout> | null = null;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, DISCARD_MS);
  });
  await Promise.race([gone, late]);
  clearTimeout(timer);
}

function parse(bytes: Uint8Array): { value: unknown } | Refusal {
  try {
    return { value: JSON.parse(UTF8.decode(bytes)) ?? {} };
  } catch (error) {
    return error instanceof SyntaxError
      ? refuseBody("invalid_json", `Send valid JSON. ${error.message}.`)
      : refuseBody("invalid_encoding", "Encode the body as UTF-8.");
  }
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

function refuseBody(code: string, detail: string): Refusal {
  return refuseFields({ in: "body", pointer: "", code, detail });
}
