import { ALPHABET, codeFrom, readCode } from "../protocol/base32";
import { derive } from "../protocol/digest";
import type { GameId } from "../protocol/ids";
import { type Refusal, refuse } from "../protocol/problems";

const LENGTH = 10;
const CANONICAL = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);
/** What follows the id in a link, if its `#` was escaped on the way. */
const FRAGMENT = /(?:#|%23)(?:code|seat)(?:=|%3D).*/is;

/** The id of the game that a secret opens, so that a retry reaches the same room. */
export function gameIdFrom(secret: string): GameId {
  return codeFrom(derive("game", secret), LENGTH) as GameId;
}

export function parseGameId(typed: string): GameId | Refusal {
  if (CANONICAL.test(typed)) return typed as GameId;
  const id = readCode(typed.replace(FRAGMENT, ""));
  if (CANONICAL.test(id)) return id as GameId;
  return refuse("game_not_found", `A game id is ${LENGTH} letters and digits. Check yours.`);
}
