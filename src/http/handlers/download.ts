import parseRange, { type Range } from "range-parser";
import { EXTENSIONS } from "../../media/clean-file";
import { refuse } from "../../protocol/problems";
import { PART_BYTES } from "../../rpc/room";
import type { Handler } from "../context";
import { ProblemError } from "../problem";
import { bodyOf } from "../response-body";
import { readRoom } from "../rooms";

const MALFORMED = -2;

/** Clay has a type of its own, so that generated clients go on taking every file as bytes. */
const TYPES = { ...EXTENSIONS, "application/vnd.barbarossa.clay+json": "json" };

const HEADERS = {
  "Accept-Ranges": "bytes",
  // Each upload has a new id, so what a URL names never changes.
  "Cache-Control": "public, max-age=31536000, immutable",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "cross-origin",
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
};

/** Fetches a part whenever the client is ready for one, so a slow download holds no room awake. */
export const getMedia: Handler<"getMedia"> = async (c) => {
  const { mediaId } = c.req.valid("param");
  const asked = c.req.valid("header");
  const size = await readRoom(c, { type: "fileSize", mediaId });
  const ETag = `"${mediaId}"`;
  const known = asked["If-None-Match"];
  if (known === "*" || known?.includes(ETag)) return c.body(null, 304, { ...HEADERS, ETag });

  const range = (asked["If-Range"] ?? ETag) === ETag ? rangeOf(asked.Range, size) : undefined;
  const { start, end } = range ?? { start: 0, end: size - 1 };
  async function* parts(): AsyncGenerator<Uint8Array, void> {
    for (let index = Math.floor(start / PART_BYTES); index * PART_BYTES <= end; index++) {
      const part = await readRoom(c, { type: "readPart", mediaId, index });
      const offset = index * PART_BYTES;
      yield new Uint8Array(part).subarray(Math.max(0, start - offset), end + 1 - offset);
    }
  }

  const [type = ""] = Object.entries(TYPES).find(([, ending]) => mediaId.endsWith(ending)) ?? [];
  const headers = new Headers({ ...HEADERS, ETag, "Content-Type": type });
  if (range) headers.set("Content-Range", `bytes ${start}-${end}/${size}`);
  const body = await bodyOf(c, parts(), end + 1 - start);
  return new Response(body, { status: range ? 206 : 200, headers });
};

/** A header that is malformed, or names several ranges, is ignored, as RFC 9110 allows. */
function rangeOf(header: string | undefined, size: number): Range | undefined {
  // The parser refuses the last n bytes of a shorter file, which means all of it.
  if (Number(/^bytes=-(\d+)$/.exec(header ?? "")?.[1]) > size) return { start: 0, end: size - 1 };
  const ranges = header?.startsWith("bytes=") ? parseRange(size, header) : MALFORMED;
  if (typeof ranges !== "number") return ranges.length === 1 ? ranges[0] : undefined;
  if (ranges === MALFORMED) return undefined;
  const headers = { "Content-Range": `bytes */${size}` };
  throw new ProblemError(refuse("range_not_satisfiable"), { headers });
}
