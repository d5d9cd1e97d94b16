/** A room's side of an upload. The rules are asked at each step, as the game goes on meanwhile. */

import type { Config } from "../platform/config";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { MediaPart, Upload, Writer } from "../rpc/room";
import { decide } from "../rules/decide";
import { mediaIdsOf } from "../rules/sculpting";
import { decisionContext } from "./context";
import type { StoredGame } from "./storage/stored-game";

/** Whether an upload may go ahead. It commits nothing. */
export function checkUpload(
  game: StoredGame,
  writer: Writer,
  upload: Upload,
  { GAME_MEDIA_BYTES }: Config,
): "new" | "repeat" | Refusal {
  const seat = game.seats.find(writer.tokenHash);
  if (isRefusal(seat)) return seat;
  // Only the file's bytes can tell whether a repeat is a true one.
  if (game.findReplay(writer.receipt)) return "repeat";
  const outcome = decide(game.state, seat, upload, decisionContext());
  if (isRefusal(outcome)) return outcome;
  // Each player has an equal share, so that nobody's files can crowd out another's.
  const own = mediaIdsOf(outcome.state, seat.playerId).filter((id) => id !== upload.mediaId);
  const total = own.reduce((sum, id) => sum + game.files.sizeOf(id), upload.size);
  return total > GAME_MEDIA_BYTES / game.state.players.length
    ? refuse("media_budget_spent")
    : "new";
}

/** Stores one part of a file, if its upload is still allowed. */
export function writePart(
  game: StoredGame,
  writer: Writer,
  upload: Upload,
  part: MediaPart,
  config: Config,
): boolean {
  const seat = game.seats.find(writer.tokenHash);
  if (isRefusal(seat) || checkUpload(game, writer, upload, config) !== "new") return false;
  game.files.stage(seat.playerId, upload.mediaId, part, mediaIdsOf(game.state));
  return true;
}

/** Why a file whose parts have all been sent can't be committed, if it can't. */
export function whyNotAttach(
  game: StoredGame,
  writer: Writer,
  upload: Upload,
  config: Config,
): Refusal | undefined {
  const check = checkUpload(game, writer, upload, config);
  if (isRefusal(check)) return check;
  if (check === "repeat" || game.files.sizeOf(upload.mediaId) === upload.size) return undefined;
  return refuse("unavailable", "Your newer uploads crowded this one out. Send it again.");
}

export function isInUse(game: StoredGame, mediaId: string): boolean {
  return mediaIdsOf(game.state).includes(mediaId);
}
