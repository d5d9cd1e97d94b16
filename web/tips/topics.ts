import type { Game, GameEvent } from "barbarossa";
import type { Page } from "../../src/languages/en/page";
import { waitsForMe } from "../shared/awaited";

export type Topic = keyof Page["tips"];

/** What the player is being asked to do. */
export function askedOf(game: Game): Topic | undefined {
  const kind = game.waiting?.kind;
  if (!kind || kind === "start" || !waitsForMe(game)) return undefined;
  return kind === "sculptures" ? "sculpt" : kind;
}

/** What has just happened to anyone, and needs no decision. */
export function shownBy(events: GameEvent[]): Topic[] {
  const latest = events.filter(({ at }) => at === events.at(-1)?.at);
  return latest.flatMap((event): Topic[] => {
    if (event.type === "sculpture_solved") return ["arrow"];
    if (event.type !== "pawn_moved") return [];
    return event.tileKind === "gem" || event.tileKind === "dragon" ? [event.tileKind] : [];
  });
}
