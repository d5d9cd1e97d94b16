import { evolve } from "../evolve";
import type { Fact } from "../facts";
import type { State } from "../state";

/** A state to show after only the first facts of a command. The table waits for nobody just then. */
export function stateMidCommand(before: State | null, facts: Fact[]): State {
  const state = facts.reduce(evolve, before);
  if (!state) throw new Error("A game begins with its first fact");
  return { ...state, waiting: null };
}
