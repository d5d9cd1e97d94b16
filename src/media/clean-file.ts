import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** A file with its metadata gone. */
export interface CleanFile {
  readonly contentType: "image/jpeg" | "image/png" | "image/webp" | "model/gltf-binary";
  /** Its bytes, in order. Most parts are views into the upload, so that nothing is copied. */
  readonly parts: Uint8Array[];
}

/** Counts the chunks that are read. A model's textures share one, so that they share a limit. */
export interface ChunkCounter {
  chunks: number;
}

/** A media id ends in one of these, as chat apps expect of a picture's URL. */
export const EXTENSIONS: Record<CleanFile["contentType"], string> = {
  "image/jpeg": "jpg",
  "image/png": "png",
  "image/webp": "webp",
  "model/gltf-binary": "glb",
};

/** It can't be guessed, since a file's URL needs no token. */
export function newMediaId(extension: string): string {
  return `${bytesToHex(randomBytes(16))}.${extension}`;
}
