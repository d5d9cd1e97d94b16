/** A room's side of an upload. The rules are asked at each step, as the game goes on meanwhile. */

import type { Config } from "../platform/config";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { AnswerTo, Execute, Upload, UploadStep, Writer } from "../rpc/room";
import { decide } from "../rules/decide";
import { mediaIdsOf } from "../rules/sculpting";
import type { Seat } from "../rules/state";
import { decisionContext } from "./context";
import type { StoredGame } from "./storage/stored-game";

const CROWDED_OUT = refuse(
  "unavailable",
  "Your newer uploads crowded this one out. Send it again.",
);

export function takeUploadStep(
  game: StoredGame,
  writer: Writer,
  step: UploadStep,
  config: Config,
  execute: Execute,
): AnswerTo<UploadStep> | Refusal {
  const { upload } = step;
  const allowed = check(game, writer, upload, config);
  switch (step.type) {
    case "checkUpload":
      return isRefusal(allowed) || allowed === "repeat" ? allowed : "new";
    case "writePart":
      if (isRefusal(allowed) || allowed === "repeat") return false;
      game.files.stage(allowed.playerId, upload.mediaId, step.part, mediaIdsOf(game.state));
      return true;
    case "finishUpload": {
      const isWhole = allowed === "repeat" || game.files.sizeOf(upload.mediaId) === upload.size;
      const reply = isRefusal(allowed) ? allowed : isWhole ? execute(writer, upload) : CROWDED_OUT;
      if (!game.usesFile(upload.mediaId)) game.files.delete([upload.mediaId]);
      return reply;
    }
  }
}

/** The seat, if its upload may go ahead. It commits nothing. */
function check(
  game: StoredGame,
  writer: Writer,
  upload: Upload,
  { GAME_MEDIA_BYTES }: Config,
): Seat | "repeat" | Refusal {
  const known = game.recognize(writer);
  // Only the file's bytes can tell whether a repeat is a true one.
  if (isRefusal(known)) return known.refused === "idempotency_key_reused" ? "repeat" : known;
  const { seat, replay } = known;
  if (replay) return "repeat";
  const outcome = decide(game.state, seat, upload, decisionContext());
  if (isRefusal(outcome)) return outcome;
  // Each player has an equal share, so that nobody's files can crowd out another's.
  const own = mediaIdsOf(outcome.state, seat.playerId).filter((id) => id !== upload.mediaId);
  const total = own.reduce((sum, id) => sum + game.files.sizeOf(id), upload.size);
  return total > GAME_MEDIA_BYTES / game.state.players.length ? refuse("media_budget_spent") : seat;
}
