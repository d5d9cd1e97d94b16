/** Most games have no bots, so their code and their deck are loaded when the first of them must move. */

import type { State } from "../rules/state";
import type { DecisionContext, Outcome } from "../rules/table";
import type { History } from "../rules/view/queries";

type PlayBots = (state: State, history: History, context: DecisionContext) => Outcome | null;

const loaded = new Map<string, PlayBots>();

export function botsFor(language: string): PlayBots | undefined {
  return loaded.get(language);
}

export async function loadBots(language: string): Promise<void> {
  const { playBots } = await import("./bots");
  const { wholeDeck } = await import("../words/deck");
  const deck = await wholeDeck(language);
  loaded.set(language, (state, history, context) => playBots(state, history, deck, context));
}
