/** A room's side of an upload. The rules are asked at each step, as the game goes on meanwhile. */

import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import { mediaIdsOf } from "../rules/sculpting";
import type { MediaPart, Reply, StoredPart, Upload, Writer } from "./messages";
import { type OpenGame, weigh } from "./open-game";

/** Asked before the file is read. Only its bytes can tell whether a repeat is a true one. */
export function mayUpload(
  open: OpenGame,
  writer: Writer,
  upload: Upload,
): "new" | "repeat" | Refusal {
  if (open.desk.replay(writer)) return "repeat";
  const weighed = weigh(open, writer, upload);
  return isRefusal(weighed) ? weighed : "new";
}

export function stage(
  open: OpenGame,
  writer: Writer,
  upload: Upload,
  part: MediaPart,
): Refusal | null {
  const weighed = weigh(open, writer, upload);
  if (isRefusal(weighed)) return weighed;
  const { media, state } = open.game;
  media.stage(weighed.seat.playerId, upload.mediaId, part, mediaIdsOf(state));
  return null;
}

/** Commits a staged file whole, or else deletes it. */
export function attach(
  open: OpenGame,
  writer: Writer,
  upload: Upload,
  size: number,
  commit: () => Reply,
): Reply {
  const { game } = open;
  const { mediaId } = upload;
  const isLost = game.media.sizeOf(mediaId) !== size && mayUpload(open, writer, upload) === "new";
  const reply = isLost
    ? refuse("unavailable", "Your newer uploads crowded this one out. Send it again.")
    : commit();
  if (!mediaIdsOf(game.state).includes(mediaId)) game.media.delete([mediaId]);
  return reply;
}

export function mediaPart(
  { game }: OpenGame,
  mediaId: string,
  index: number,
): StoredPart | Refusal {
  const bytes = mediaIdsOf(game.state).includes(mediaId) && game.media.read(mediaId, index);
  return bytes ? { bytes, fileSize: game.media.sizeOf(mediaId) } : refuse("media_not_found");
}
