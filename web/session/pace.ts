import type { Settings } from "barbarossa";

export const HOUR = 3600;
export const DAY: number = 24 * HOUR;

export type PaceId = "live" | "relaxed" | "correspondence";

/** A game keeps its pace when the host only trims a clock. */
export function paceOf({ decisionSeconds }: Settings): PaceId {
  if (decisionSeconds === 0) return "relaxed";
  return decisionSeconds < HOUR ? "live" : "correspondence";
}
