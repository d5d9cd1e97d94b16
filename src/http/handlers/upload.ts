import { bytesToHex } from "@noble/hashes/utils.js";
import { type CleanFile, EXTENSIONS, newMediaId } from "../../media/clean-file";
import { configOf } from "../../platform/config";
import { refuse } from "../../protocol/problems";
import { takeStep } from "../../rpc/ask-room";
import { type MediaPart, PART_BYTES, type Reply, type Upload, type Writer } from "../../rpc/room";
import type { Context, Handler } from "../context";
import { orThrow, ProblemError } from "../problem";
import { withBody } from "../request-body";
import { respond, type Success } from "../responses";
import { inRoom, writerOf } from "../rooms";

/** Few requests are uploads, so each cleaner is loaded by the first that needs it. */
const CLEANERS = {
  uploadImage: async () => (await import("../../media/image")).cleanImage,
  uploadModel: async () => (await import("../../media/model")).cleanModel,
};

/**
 * The slow work, reading and cleaning, happens here in the Worker. The room is asked first, gets the
 * file in parts, and at last decides again, since the sculptor may have finished in the meantime.
 */
export function upload(
  type: Upload["type"],
): (...args: Parameters<Handler<Upload["type"]>>) => Promise<Success<Upload["type"]>> {
  return async (c) => {
    const call = { type, sculptureId: c.req.valid("param").sculptureId };
    const key = c.req.valid("header")["Idempotency-Key"];
    const unread: Upload = { ...call, mediaId: "", size: 0 };
    const asker = writerOf(c, key, call);
    const kind = await inRoom<"new" | "repeat">(c, (room) =>
      takeStep(room, asker, { type: "checkUpload", upload: unread }),
    );

    const reply = await withBody(c, configOf(c.env).MEDIA_BYTES, async (body) => {
      const bytes = checkFile(c, body);
      const fileDigest = bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));
      const writer = writerOf(c, key, { ...call, fileDigest });
      // The room knows the key, so it replays or refuses, and needs no file.
      if (kind === "repeat") return inRoom<Reply>(c, (room) => room.execute(writer, unread));
      const clean = await CLEANERS[type]();
      return store(c, writer, unread, orThrow(clean(bytes)));
    });
    return respond(type, reply);
  };
}

function checkFile(c: Context, bytes: Uint8Array | null): Uint8Array {
  if (!bytes) {
    const limit = configOf(c.env).MEDIA_BYTES;
    const detail = `A file may have at most ${limit} bytes. Scale it down, or compress it.`;
    throw new ProblemError(refuse("file_too_large", detail));
  }
  if (bytes[0] === 0x2d && c.req.header("Content-Type")?.startsWith("multipart/")) {
    throw new ProblemError(refuse("unsupported_file", "Send the file's own bytes, not a form."));
  }
  return bytes;
}

async function store(c: Context, writer: Writer, unread: Upload, file: CleanFile): Promise<Reply> {
  const mediaId = newMediaId(EXTENSIONS[file.contentType]);
  const size = file.parts.reduce((sum, { length }) => sum + length, 0);
  const upload = { ...unread, mediaId, size };
  for (const part of partsOf(file)) {
    // If the upload is no longer allowed, `finishUpload` clears up and says why.
    const step = { type: "writePart", upload, part } as const;
    if (!(await inRoom<boolean>(c, (room) => takeStep(room, writer, step)))) break;
  }
  return inRoom<Reply>(c, (room) => takeStep(room, writer, { type: "finishUpload", upload }));
}

/** Copies one part at a time: RPC would send the whole buffer behind a view. */
function* partsOf({ parts }: CleanFile): Generator<MediaPart> {
  let part = new Uint8Array(PART_BYTES);
  let [index, filled] = [0, 0];
  for (let rest of parts) {
    while (rest.length > 0) {
      const taken = rest.subarray(0, PART_BYTES - filled);
      part.set(taken, filled);
      filled += taken.length;
      rest = rest.subarray(taken.length);
      if (filled < PART_BYTES) continue;
      yield { index: index++, bytes: part.buffer };
      part = new Uint8Array(PART_BYTES);
      filled = 0;
    }
  }
  if (filled > 0) yield { index, bytes: part.buffer.slice(0, filled) };
}
