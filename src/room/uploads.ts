/** A room's side of an upload. The rules are asked at each step, as the game goes on meanwhile. */

import { newMediaId } from "../media/clean-file";
import type { Config } from "../platform/config";
import type { PlayerId } from "../protocol/ids";
import type { Color } from "../protocol/pieces";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { AnswerTo, ClayCall, Command, Execute, Reply, UploadStep, Writer } from "../rpc/room";
import { decide } from "../rules/decide";
import { mediaIdsOf } from "../rules/sculpting";
import { byId, type Seat } from "../rules/state";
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
  if ("call" in step) return takeClayStep(game, writer, step, config, execute);
  const { upload } = step;
  const allowed = check(game, writer, upload, upload.size, config);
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

/** The draft and its files are written in one turn of the room, so they arrive together or not at all. */
function takeClayStep(
  game: StoredGame,
  writer: Writer,
  step: Extract<UploadStep, { call: ClayCall }>,
  config: Config,
  execute: Execute,
): Color | Reply | Refusal {
  const files = {
    imageId: newMediaId("png"),
    modelId: newMediaId("glb"),
    clayId: newMediaId("json"),
  };
  const command = { ...step.call, files };
  const contents =
    step.type === "finishClay"
      ? [
          step.drawing.image,
          step.drawing.model,
          new TextEncoder().encode(JSON.stringify(command.clay)),
        ]
      : [];
  const size = contents.reduce((sum, { length }) => sum + length, 0);
  const allowed = check(game, writer, command, size, config);
  if (isRefusal(allowed)) return allowed;
  if (allowed === "repeat") return execute(writer, step.call);
  if (step.type === "checkClay")
    return byId(game.state.players, allowed.playerId as PlayerId).color;

  const ids = Object.values(files);
  try {
    for (const [at, id] of ids.entries()) {
      const part = { index: 0, bytes: new Uint8Array(contents[at] ?? []).buffer };
      game.files.stage(allowed.playerId, id, part, [...mediaIdsOf(game.state), ...ids]);
    }
    return execute(writer, command);
  } finally {
    game.files.delete(ids.filter((id) => !game.usesFile(id)));
  }
}

/** The seat, if its command may go ahead with new files of this size. It commits nothing. */
function check(
  game: StoredGame,
  writer: Writer,
  command: Command,
  size: number,
  { GAME_MEDIA_BYTES }: Config,
): Seat | "repeat" | Refusal {
  const known = game.recognize(writer);
  // Only the file's bytes can tell whether a repeat is a true one.
  if (isRefusal(known)) return known.refused === "idempotency_key_reused" ? "repeat" : known;
  const { seat, replay } = known;
  if (replay) return "repeat";
  const outcome = decide(game.state, seat, command, decisionContext(game));
  if (isRefusal(outcome)) return outcome;
  // Each player has an equal share, so that nobody's files can crowd out another's.
  const kept = mediaIdsOf(outcome.state, seat.playerId).filter((id) => game.usesFile(id));
  const total = kept.reduce((sum, id) => sum + game.files.sizeOf(id), size);
  return total > GAME_MEDIA_BYTES / game.state.players.length ? refuse("media_budget_spent") : seat;
}
