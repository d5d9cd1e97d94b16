import { bytesToHex } from "@noble/hashes/utils.js";
import { digest } from "../protocol/digest";
import type { State } from "./state";

/** Roll `n` of a game, counted from 1. */
export type Dice = (seed: string, n: number) => number;

/** The largest multiple of 6 that a byte can hold. Bytes from here up would favour 1 to 4. */
const FAIR_BYTES = 252;

export const seededDice: Dice = (seed, n) => {
  const byte = digest(`${seed}:${n}`).find((each) => each < FAIR_BYTES);
  // All 32 bytes are unfair once in 2^192 rolls.
  if (byte === undefined) throw new Error(`Roll ${n} has no fair byte`);
  return (byte % 6) + 1;
};

export function commitTo(seed: string): string {
  return bytesToHex(digest(seed));
}

export function seedOf({ settings, secretSeed }: Pick<State, "settings" | "secretSeed">): string {
  return settings.diceSeed ?? secretSeed;
}
