import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { DeckEntry } from "../protocol/deck";
import { seededDice } from "../rules/dice";
import type { DecisionContext } from "../rules/table";
import { parseStored } from "./storage/event-log";
import type { StoredGame } from "./storage/stored-game";

/** The rules are pure, so the time, all chance and the host's words are handed to them. */
export function decisionContext(game: StoredGame | null): DecisionContext {
  const readDeck = (): DeckEntry[] => parseStored(game?.files.deckJson ?? "[]");
  return { now: Date.now(), dice: seededDice, drawSecret, readDeck };
}

export function drawSecret(): string {
  return bytesToHex(randomBytes(32));
}
