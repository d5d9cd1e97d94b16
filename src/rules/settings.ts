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
};

export function settingsWith(patch: SettingsPatch = {}, base = DEFAULT_SETTINGS): Settings {
  return { ...base, ...patch };
}
