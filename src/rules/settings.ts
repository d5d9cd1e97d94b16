import type { Settings, SettingsPatch } from "../protocol/settings";

const DEFAULT_SETTINGS: Settings = {
  maxPlayers: 6,
  goal: 26,
  sculptorPoints: null,
  judging: "sculptor",
  lightningWindowMs: 2000,
  lightningLock: "whole_question",
  unsolvedPenalty: false,
  decisionSeconds: 300,
  sculptSeconds: 1800,
  diceSeed: null,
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
  exactAccents: false,
};

export function settingsWith(patch: SettingsPatch = {}, base = DEFAULT_SETTINGS): Settings {
  return { ...base, ...patch };
}

/** R17 */
export function windowMsOf({ lightningWindowSeconds, lightningWindowMs }: Settings): number {
  return lightningWindowSeconds * 1000 || lightningWindowMs;
}
