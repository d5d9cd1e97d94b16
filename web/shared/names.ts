import type { Game, Sculpture } from "barbarossa";
import { intl, texts } from "./language";

const say = () => texts().shared.names;

/** Marks off a player's text, so that right-to-left writing can't reorder the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Splits a text at what `isolate` or the server's narration marked off, which gets the odd places. */
export const ISOLATED: RegExp = /(\u2068[^\u2069]*\u2069)/;

export function nameOf(game: Game, playerId: string | undefined): string {
  return isolate(game.players.find(({ id }) => id === playerId)?.name ?? "?");
}

export function listed(items: Iterable<string>): string {
  return intl.value.list(items);
}

export function namesOf(game: Game, playerIds: string[]): string {
  return listed(playerIds.map((id) => nameOf(game, id)));
}

export function sculptureOf(
  game: Game,
  sculptureId: string | null | undefined,
): Sculpture | undefined {
  return game.sculptures.find(({ id }) => id === sculptureId);
}

/** Counts each sculptor's pieces from 1. */
export function numberOf(game: Game, sculptureId: string): number {
  const sculptorId = sculptureOf(game, sculptureId)?.sculptorId;
  const own = game.sculptures.filter((other) => other.sculptorId === sculptorId);
  return own.findIndex(({ id }) => id === sculptureId) + 1;
}

/** What to call a sculpture without giving it away. */
export function titleOf(game: Game, sculptureId: string): string {
  const sculptorId = sculptureOf(game, sculptureId)?.sculptorId;
  return say().piece(nameOf(game, sculptorId), numberOf(game, sculptureId));
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
