import type { ActionId, Game, Input, LegalAction } from "../index.js";
import type { Clues } from "./clues.js";
import type { Deck } from "./deck.js";
import type { Random } from "./random.js";

/** All that a bot decides by. */
export interface View {
  readonly game: Game;
  readonly clues: Clues;
  readonly deck: Deck;
  readonly random: Random;
}

/** A call to make on the seat. */
export type Move = { [Id in ActionId]: { operationId: Id; input: Input<Id> } }[ActionId];

export function legal(game: Game, id: ActionId): LegalAction | undefined {
  return game.you?.legalActions.find(({ operationId }) => operationId === id);
}
