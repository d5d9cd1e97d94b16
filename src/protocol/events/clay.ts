import { orNull } from "../fields";
import { PlayerId, SculptureId } from "../ids";
import { Sculpture } from "../pieces";
import * as z from "../zod";
import { event } from "./event";

const playerId = PlayerId.describe("The sculptor.");
const draft = orNull(Sculpture).describe("The draft. Null for all but its sculptor.");

/** Events about making sculptures, and about who knows their words. */
export const CLAY_EVENTS = [
  event("sculpting_started", "The host started the game.", {
    sculpturesEach: z.int().describe("How many sculptures each player makes."),
  }),
  event("sculpture_added", "A player began a draft.", { playerId, sculpture: draft }),
  event("sculpture_changed", "A draft was reworked, or has a new picture or model.", {
    playerId,
    sculpture: draft,
  }),
  event("sculpture_removed", "A player threw a draft away.", {
    playerId,
    sculptureId: SculptureId.nullable().describe("The draft. Null for all but its sculptor."),
  }),
  event("sculpting_finished", "A player is ready, and their sculptures are public and fixed.", {
    playerId,
    sculptures: z.array(Sculpture).describe("Their sculptures. The words stay secret."),
  }),
  event("media_withdrawn", "A sculpture's picture and model were deleted. The riddle stays.", {
    sculpture: Sculpture.describe("The sculpture, as it now is."),
  }),
  event("word_revealed", "A sculpture's word became known, to its solver or to everyone.", {
    sculptureId: SculptureId.describe("The sculpture."),
    sculptorId: playerId,
    toPlayerId: PlayerId.nullable().describe("Who learned it. Null for everyone."),
    word: Sculpture.shape.word,
    aliases: Sculpture.shape.aliases,
    spelling: Sculpture.shape.spelling,
  }),
] as const;
