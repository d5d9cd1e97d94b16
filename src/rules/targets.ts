import type { PlayerId, SculptureId } from "../protocol/ids";
import { type Refusal, refuse } from "../protocol/problems";
import type { Offer } from "./action";
import type { Playing, Riddle } from "./state";

/** R12: two arrows close a sculpture. */
export function isClosed({ solvedBy }: Riddle): boolean {
  return solvedBy.length >= 2;
}

/** R12: a target is another player's open sculpture that you have not solved. */
function whyNoTarget(sculpture: Riddle, playerId: PlayerId): string | undefined {
  if (sculpture.sculptorId === playerId) return "That sculpture is your own.";
  if (sculpture.solvedBy.includes(playerId)) return "You have solved that sculpture.";
  return isClosed(sculpture) ? "That sculpture has two arrows and is closed." : undefined;
}

export function targetsOf(play: Playing, playerId: PlayerId): SculptureId[] {
  return play.sculptures.filter((each) => !whyNoTarget(each, playerId)).map(({ id }) => id);
}

export function hasTarget(play: Playing, playerId: PlayerId): boolean {
  return play.sculptures.some((each) => !whyNoTarget(each, playerId));
}

export function offerTargets(play: Playing, playerId: PlayerId): Offer {
  return { sculptureIds: targetsOf(play, playerId) };
}

export function aimAt(play: Playing, playerId: PlayerId, id: SculptureId): Riddle | Refusal {
  const sculpture = play.sculptures.find((each) => each.id === id);
  const why = sculpture ? whyNoTarget(sculpture, playerId) : "The game has no such sculpture.";
  if (sculpture && !why) return sculpture;
  return refuse("not_a_target", `${why} Choose from ${targetsOf(play, playerId).join(", ")}.`);
}
