/** One log line for each step in a game's life, so that an operator can count games. */

import { type GameEntry, log } from "../platform/logging";
import type { Fact } from "../rules/facts";
import type { State } from "../rules/state";

const STEPS: Partial<Record<Fact["type"], GameEntry["event"]>> = {
  game_created: "game_created",
  sculpting_started: "game_started",
  game_finished: "game_ended",
};

export function logSteps(state: State, facts: Fact[]): void {
  for (const { type } of facts) {
    const step = STEPS[type];
    if (step) logStep(step, state);
  }
}

export function logStep(event: GameEntry["event"], state: State): void {
  const bots = state.players.filter(({ isBot }) => isBot).length;
  log({
    event,
    gameId: state.id,
    language: state.settings.language,
    isMatched: state.isMatched,
    people: state.players.length - bots,
    bots,
    events: state.version,
    seconds: Math.round((Date.now() - Date.parse(state.createdAt)) / 1000),
    reason: state.phase === "finished" ? state.result.reason : undefined,
  });
}
