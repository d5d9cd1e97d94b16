import type { PlayerId } from "../../protocol/ids";
import type { Player } from "../../protocol/pieces";
import type { State, Tally } from "../state";

export function withPlayer<S extends State>(state: S, id: PlayerId, change: Partial<Player>): S {
  const players = state.players.map((each) => (each.id === id ? { ...each, ...change } : each));
  return { ...state, players };
}

export function tallied<S extends State>(state: S, thing: keyof Tally, count = 1): S {
  return { ...state, tally: { ...state.tally, [thing]: state.tally[thing] + count } };
}

export function adding<Id>(ids: Id[], more: Id[]): Id[] {
  return [...new Set([...ids, ...more])];
}
