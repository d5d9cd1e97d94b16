/** The fields that format 2 added to facts, with what they would have been in format 1. */

import type { Fact } from "../../rules/facts";

const SETTINGS = {
  lightningWindowSeconds: 0,
  windowAfterLetter: false,
  chat: true,
  seatRecovery: false,
  holdSeconds: 0,
  startSeconds: 0,
  fillWithBots: false,
  botPauseMs: 1500,
  listed: false,
  language: "en",
};

export function upgradeToFormat2(facts: Fact[], history: () => Iterable<Fact>): Fact[] {
  // A command's own fact comes first, after any restart of the clocks. The rest follow from it.
  const own = facts.find(({ type, byClock }) => !byClock && type !== "clock_started");
  return facts.map((fact) =>
    Object.assign(fact, { actorId: null }, addedTo(fact, fact === own, history)),
  );
}

function addedTo(fact: Fact, isOwn: boolean, history: () => Iterable<Fact>): object {
  switch (fact.type) {
    case "game_created":
      return { settings: { ...fact.settings, ...SETTINGS }, isRematch: false, isMatched: false };
    case "player_joined":
      return { player: { ...fact.player, isBot: false }, botSeed: null };
    case "settings_changed":
      return { settings: { ...fact.settings, ...SETTINGS } };
    case "player_left":
      return { name: nameOf(fact.playerId, history()) };
    case "question_answered":
    case "guess_judged":
      return { byServer: !isOwn };
    case "host_changed":
      return { isVacant: false };
    case "turn_started":
      return { afterLetter: false };
    case "lightning_thrown":
      return { afterDeclining: false };
    case "lightning_window_closed":
      return { lapsedIds: [] };
    default:
      return {};
  }
}

function nameOf(playerId: string, history: Iterable<Fact>): string {
  for (const fact of history) {
    if (fact.type === "player_joined" && fact.player.id === playerId) return fact.player.name;
  }
  throw new Error(`Player ${playerId} left, but never joined`);
}
